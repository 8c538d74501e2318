id: ibn-taymiyya
name:
  ar: ابن تيمية
  en: Ibn Taymiyya
died: 728
prominence: 5
aliases:
  known-as:
    - تقي الدين ابن تيمية
  full:
    - أحمد بن عبد الحليم بن عبد السلام بن عبد الله بن أبي القاسم بن تيمية
  kunya:
    - أبو العباس
  laqab:
    - تقي الدين
  nisba:
    - الحراني
    - الدمشقي
    - الحنبلي
  epithet:
    - شيخ الإسلام
ids:
  shamela: 54
  openiti: 0728IbnTaymiyya
  wikidata: Q491558
review:
  status: model-labelled
