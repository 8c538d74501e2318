id: abu-ahmad-al-hakim
name:
  ar: أبو أحمد الحاكم
  en: Abu Ahmad al-Hakim
died: 378
prominence: 2
aliases:
  known-as:
    - الحاكم الكبير
  full:
    - محمد بن محمد بن أحمد بن إسحاق
  kunya:
    - أبو أحمد
  nisba:
    - النيسابوري
    - الكرابيسي
ids:
  shamela: 535
  openiti: 0378HakimKabir
  wikidata: Q16120302
  tdv: hakim-el-kebir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
