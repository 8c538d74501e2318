id: abu-hatim-al-razi
name:
  ar: أبو حاتم الرازي
  en: Abu Hatim al-Razi
  translit: Abū Ḥātim al-Rāzī
born: 195
died: 277
prominence: 4
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 9/35
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/19
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "5718"
    for:
      - name
      - died
  - work: tdv
    at: ebu-hatim-er-razi-muhammed-b-idris
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
