id: ijaz-husayn-al-kanturi
name:
  ar: إعجاز حسين الكنتوري
  en: I'jaz Husayn al-Kanturi
  translit: Iʻjāz Ḥusayn al-Kantūrī
born: 1240
died: 1286
prominence: 2
tradition: twelver
fields:
  - bibliographer
regions:
  - south-asia
aliases:
  full:
    - إعجاز حسين بن محمد قلي
  nisba:
    - الموسوي
    - النيسابوري
ids:
  openiti: 1286IcjazHusaynKunturi
sources:
  - work: kahhala
    at: 2/303
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1286IcjazHusaynKunturi
    for:
      - name
      - died
review:
  status: model-labelled
