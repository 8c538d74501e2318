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
review:
  status: model-labelled
