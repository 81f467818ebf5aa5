//! The public API is recorded, so that a change to it is deliberate.
//!
//! The `unreachable_pub` lint makes every `pub` in the source part of the API, so the source is all
//! that has to be read. To accept a change, run this test with `UPDATE_API=1`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Attribute, Fields, ImplItem, Item, TraitItem, Type, Visibility, parse_quote};

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect();
    }
    let is_test =
        path.ends_with("tests.rs") || path.parent().is_some_and(|folder| folder.ends_with("tests"));
    Vec::from_iter(
        (path.extension().is_some_and(|extension| extension == "rs") && !is_test).then_some(path),
    )
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Keeps the attributes that users can rely on.
fn trim(attributes: &mut Vec<Attribute>) {
    attributes.retain(|attribute| {
        ["derive", "non_exhaustive", "cfg"].iter().any(|name| attribute.path().is_ident(name))
    });
}

/// The names of a module's public types and of its private traits.
#[derive(Default)]
struct Names {
    public: BTreeSet<String>,
    private: BTreeSet<String>,
}

/// What users see of `item`: each public function of an `impl` on its own.
fn visible(mut item: Item, names: &Names) -> Vec<Item> {
    match &mut item {
        Item::Struct(item) if is_public(&item.vis) => {
            trim(&mut item.attrs);
            item.fields.iter_mut().for_each(|field| trim(&mut field.attrs));
            if !item.fields.iter().all(|field| is_public(&field.vis)) {
                item.fields = Fields::Unnamed(parse_quote!((Private)));
            }
        }
        Item::Enum(item) if is_public(&item.vis) => {
            trim(&mut item.attrs);
            for variant in &mut item.variants {
                trim(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| trim(&mut field.attrs));
            }
        }
        Item::Trait(item) if is_public(&item.vis) => {
            trim(&mut item.attrs);
            for member in &mut item.items {
                match member {
                    TraitItem::Fn(method) => {
                        (method.attrs, method.default) =
                            (Vec::new(), method.default.as_ref().map(|_| parse_quote!({})))
                    }
                    TraitItem::Type(member) => member.attrs.clear(),
                    TraitItem::Const(member) => member.attrs.clear(),
                    _ => {}
                }
            }
        }
        Item::Fn(item) if is_public(&item.vis) => {
            (item.attrs, *item.block) = (Vec::new(), parse_quote!({}))
        }
        Item::Const(item) if is_public(&item.vis) => trim(&mut item.attrs),
        Item::Type(item) if is_public(&item.vis) => trim(&mut item.attrs),
        Item::Use(item) if is_public(&item.vis) => trim(&mut item.attrs),
        Item::Mod(item) if is_public(&item.vis) => trim(&mut item.attrs),
        Item::Macro(item) if item.mac.path.is_ident("named") => {}
        Item::Impl(block) => return visible_in_impl(block, names),
        _ => return Vec::new(),
    }
    vec![item]
}

fn visible_in_impl(block: &mut syn::ItemImpl, names: &Names) -> Vec<Item> {
    let last = |path: &syn::Path| path.segments.last().unwrap().ident.to_string();
    trim(&mut block.attrs);
    if let Some((implemented, _)) = &block.trait_ {
        let on_public =
            matches!(&*block.self_ty, Type::Path(on) if names.public.contains(&last(&on.path)));
        let shown = on_public && !names.private.contains(&last(implemented));
        block.items.retain(|member| matches!(member, ImplItem::Type(_)));
        return Vec::from_iter(shown.then(|| Item::Impl(block.clone())));
    }
    let members = std::mem::take(&mut block.items).into_iter().filter_map(|mut member| {
        match &mut member {
            ImplItem::Fn(method) if is_public(&method.vis) => {
                trim(&mut method.attrs);
                method.block = parse_quote!({});
            }
            ImplItem::Const(constant) if is_public(&constant.vis) => trim(&mut constant.attrs),
            _ => return None,
        }
        Some(Item::Impl(syn::ItemImpl { items: vec![member], ..block.clone() }))
    });
    members.collect()
}

fn one_line(item: Item) -> String {
    let file = parse_quote!(#item);
    let words = prettyplease::unparse(&file).split_whitespace().collect::<Vec<_>>().join(" ");
    words.replace("( ", "(").replace(", )", ")").replace(" {}", "")
}

fn listing(source: &Path) -> String {
    let mut items = Vec::new();
    let mut names = Names::default();
    for file in sources(source.to_owned()) {
        let module = file
            .strip_prefix(source)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_string_lossy()
            .replace(".rs", "");
        for item in syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap().items {
            match &item {
                Item::Struct(item) if is_public(&item.vis) => {
                    names.public.insert(item.ident.to_string())
                }
                Item::Enum(item) if is_public(&item.vis) => {
                    names.public.insert(item.ident.to_string())
                }
                Item::Trait(item) if !is_public(&item.vis) => {
                    names.private.insert(item.ident.to_string())
                }
                _ => false,
            };
            // Only a module's root decides which names it exports.
            let depth = file.strip_prefix(source).unwrap().iter().count();
            if depth <= 2 || !matches!(item, Item::Use(_)) {
                items.push((module.clone(), item));
            }
        }
    }
    let lines = items.into_iter().flat_map(|(module, item)| {
        visible(item, &names).into_iter().map(move |item| format!("{module}: {}\n", one_line(item)))
    });
    lines.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn the_public_api_is_as_recorded() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (found, snapshot) = (listing(&root.join("src")), root.join("tests/api.txt"));
    if std::env::var_os("UPDATE_API").is_some() {
        fs::write(&snapshot, &found).unwrap();
    }
    let recorded = fs::read_to_string(&snapshot).unwrap();
    let (found, recorded): (BTreeSet<_>, BTreeSet<_>) =
        (found.lines().collect(), recorded.lines().collect());
    assert!(
        found == recorded,
        "gone: {:#?}\nnew: {:#?}",
        recorded.difference(&found),
        found.difference(&recorded)
    );
}
