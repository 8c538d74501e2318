id: abbas-al-duri
name:
  ar: عباس الدوري
  en: Abbas al-Duri
  translit: ʻAbbās al-Dūrī
born: 185
died: 271
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عباس بن محمد بن حاتم
  kunya:
    - أبو الفضل
  nisba:
    - البغدادي
ids:
  openiti: 0271CabbasDuri
sources:
  - work: kahhala
    at: 5/63
    for:
      - name
      - born
      - died
  - work: openiti
    at: 0271CabbasDuri
    for:
      - name
      - died
review:
  status: model-labelled
