// The newer methods of user defaults.
#import <Foundation/Foundation.h>

// A suite is a persistent domain of the standard defaults. The typed accessors all end in these methods.
@interface RobjcSuiteDefaults : NSUserDefaults {
@public
    NSString *_suite;
}
@end

@implementation RobjcSuiteDefaults
- (void)dealloc {
    [_suite release];
    [super dealloc];
}

- (NSDictionary *)persistentDomainForName:(NSString *)name { return [NSUserDefaults.standardUserDefaults persistentDomainForName:name]; }
- (void)removePersistentDomainForName:(NSString *)name { [NSUserDefaults.standardUserDefaults removePersistentDomainForName:name]; }
- (void)registerDefaults:(NSDictionary *)defaults { [NSUserDefaults.standardUserDefaults registerDefaults:defaults]; }
- (BOOL)synchronize { return [NSUserDefaults.standardUserDefaults synchronize]; }
- (void)removeObjectForKey:(NSString *)key { [self setObject:nil forKey:key]; }
- (NSDictionary *)registered { return [NSUserDefaults.standardUserDefaults volatileDomainForName:NSRegistrationDomain]; }
- (id)objectForKey:(NSString *)key { return [self persistentDomainForName:_suite][key] ?: self.registered[key]; }

- (void)setPersistentDomain:(NSDictionary *)domain forName:(NSString *)name {
    [NSUserDefaults.standardUserDefaults setPersistentDomain:domain forName:name];
}

- (NSDictionary *)dictionaryRepresentation {
    NSMutableDictionary *all = [NSMutableDictionary dictionaryWithDictionary:self.registered];
    [all addEntriesFromDictionary:[self persistentDomainForName:_suite]];
    return all;
}

- (void)setObject:(id)value forKey:(NSString *)key {
    @synchronized(RobjcSuiteDefaults.class) {
        NSMutableDictionary *domain = [NSMutableDictionary dictionaryWithDictionary:[self persistentDomainForName:_suite]];
        domain[key] = [[value copy] autorelease];
        [self setPersistentDomain:domain forName:_suite];
    }
}
@end

@implementation NSUserDefaults (RobjcMac)
- (instancetype)initWithSuiteName:(NSString *)name {
    [self release];
    if (!name) return [NSUserDefaults.standardUserDefaults retain];
    RobjcSuiteDefaults *suite = [RobjcSuiteDefaults alloc];
    suite->_suite = [name copy];
    return suite;
}

- (NSURL *)URLForKey:(NSString *)key {
    id value = [self objectForKey:key];
    if ([value isKindOfClass:NSString.class]) return [NSURL fileURLWithPath:[value stringByExpandingTildeInPath]];
    return [value isKindOfClass:NSData.class] ? [NSKeyedUnarchiver unarchivedObjectOfClass:NSURL.class fromData:value error:NULL] : nil;
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key {
    if (!url) return [self removeObjectForKey:key];
    [self setObject:url.isFileURL ? (id)url.path : [NSKeyedArchiver archivedDataWithRootObject:url] forKey:key];
}
@end
