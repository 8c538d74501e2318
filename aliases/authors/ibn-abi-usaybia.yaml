id: ibn-abi-usaybia
name:
  ar: ابن أبي أصيبعة
  en: Ibn Abi Usaybi'a
died: 668
prominence: 3
aliases:
  full:
    - أحمد بن القاسم بن خليفة
  kunya:
    - أبو العباس
  laqab:
    - موفق الدين
  nisba:
    - الخزرجي
ids:
  shamela: 699
  openiti: 0668IbnAbiUsaybica
  wikidata: Q1395668
review:
  status: model-labelled
