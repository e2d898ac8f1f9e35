/* Foundation's work for a JSON mapper: text to models and back, by declared properties and key-value coding. */
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "measure.h"

@interface Model : NSObject
@end

@interface Author : Model
@property(nonatomic, copy) NSString *name;
@property(nonatomic) long followers;
@end

@interface Post : Model
@property(nonatomic, copy) NSString *title;
@property(nonatomic, copy) NSArray *tags;
@property(nonatomic, strong) Author *author;
@property(nonatomic) double score;
@end

@implementation Author
@end
@implementation Post
@end

/* `kind` is the property's class if that is a model, and otherwise Nil. */
static void forEachProperty(Class cls, void (^visit)(NSString *key, Class kind)) {
    unsigned count;
    objc_property_t *properties = class_copyPropertyList(cls, &count);
    for (unsigned i = 0; i < count; i++) {
        char name[64];
        Class kind = sscanf(property_getAttributes(properties[i]), "T@\"%63[^\"]", name) == 1 ? objc_getClass(name) : Nil;
        visit([NSString stringWithUTF8String:property_getName(properties[i])], [kind isSubclassOfClass:[Model class]] ? kind : Nil);
    }
    free(properties);
}

@implementation Model
+ (id)modelWithFields:(NSDictionary *)fields {
    Model *model = [self new];
    forEachProperty(self, ^(NSString *key, Class kind) {
        id value = [fields objectForKey:key];
        [model setValue:kind ? [kind modelWithFields:value] : value forKey:key];
    });
    return model;
}

- (NSDictionary *)fields {
    NSMutableDictionary *fields = [NSMutableDictionary dictionary];
    forEachProperty([self class], ^(NSString *key, Class kind) {
        id value = [self valueForKey:key];
        [fields setObject:kind ? [value fields] : value forKey:key];
    });
    return fields;
}
@end

enum { POSTS = 500 };
static NSData *text;
static NSMutableArray *posts;

static void json_to_models(long n) {
    for (long i = 0; i < n / POSTS; i++) @autoreleasepool {
        posts = [NSMutableArray array];
        for (NSDictionary *fields in [NSJSONSerialization JSONObjectWithData:text options:0 error:NULL])
            [posts addObject:[Post modelWithFields:fields]];
    }
}

static void models_to_json(long n) {
    for (long i = 0; i < n / POSTS; i++) @autoreleasepool {
        NSMutableArray *list = [NSMutableArray array];
        for (Post *post in posts) [list addObject:[post fields]];
        text = [NSJSONSerialization dataWithJSONObject:list options:0 error:NULL];
    }
}

int main(void) {
    @autoreleasepool {
        startIdleThread();
        NSMutableString *source = [NSMutableString string];
        for (int i = 0; i < POSTS; i++)
            [source appendFormat:@"%c{\"title\":\"Post %d\",\"tags\":[\"a\",\"b%d\"],\"score\":%d.5,"
                                  "\"author\":{\"name\":\"Author %d\",\"followers\":%d}}", i ? ',' : '[', i, i % 7, i, i % 50, i];
        text = [[source stringByAppendingString:@"]"] dataUsingEncoding:NSUTF8StringEncoding];
        MEASURE(json_to_models, 4 * POSTS);
        MEASURE(models_to_json, 4 * POSTS);
        json_to_models(POSTS);
        Post *last = [posts lastObject];
        return ![last.author isKindOfClass:[Author class]] || last.author.followers != POSTS - 1;
    }
}
