id: abu-hatim-al-razi
name:
  ar: أبو حاتم الرازي
  en: Abu Hatim al-Razi
  translit: Abū Ḥātim al-Rāzī
born: 195
died: 277
prominence: 4
tradition: sunni
regions:
  - iran
aliases:
  known-as:
    - أبو حاتم
    - الرازي
  full:
    - محمد بن إدريس بن المنذر
  kunya:
    - أبو حاتم
  nisba:
    - الرازي
    - الحنظلي
ids:
  shamela: 302
  openiti: 0277AbuHatimRazi
  wikidata: Q4670207
  tdv: ebu-hatim-er-razi-muhammed-b-idris
note: Hadith critic of Rayy, not the Ismaili missionary of the same name who died in 322.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
