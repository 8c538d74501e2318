id: ibn-zanjawayh
name:
  ar: ابن زنجويه
  en: Ibn Zanjawayh
died: 251
prominence: 2
aliases:
  full:
    - حميد بن مخلد بن قتيبة
  kunya:
    - أبو أحمد
  nisba:
    - الخراساني
    - الأزدي
ids:
  shamela: 285
  openiti: 0251IbnZanjawayh
  wikidata: Q20383929
  tdv: ibn-zencuye
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
