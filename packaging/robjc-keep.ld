/* For lld, which the start object asks to read this. Nothing refers to the entries of these lists, and unlike the GNU
   linkers lld does not take a reference to a section's bounds as a reason to keep it under --gc-sections. */
OVERWRITE_SECTIONS {
    objc_imageinfo : { KEEP(*(objc_imageinfo)) }
    objc_classlist : { KEEP(*(objc_classlist)) }
    objc_nlclslist : { KEEP(*(objc_nlclslist)) }
    objc_catlist : { KEEP(*(objc_catlist)) }
    objc_catlist2 : { KEEP(*(objc_catlist2)) }
    objc_nlcatlist : { KEEP(*(objc_nlcatlist)) }
    objc_protolist : { KEEP(*(objc_protolist)) }
    __objc_selectors : { KEEP(*(__objc_selectors)) }
    __objc_classes : { KEEP(*(__objc_classes)) }
    __objc_class_refs : { KEEP(*(__objc_class_refs)) }
    __objc_cats : { KEEP(*(__objc_cats)) }
    __objc_protocols : { KEEP(*(__objc_protocols)) }
    __objc_protocol_refs : { KEEP(*(__objc_protocol_refs)) }
    __objc_class_aliases : { KEEP(*(__objc_class_aliases)) }
    __objc_constant_string : { KEEP(*(__objc_constant_string)) }
}
