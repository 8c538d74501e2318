id: abu-nuaym-al-isbahani
name:
  ar: أبو نعيم الأصبهاني
  en: Abu Nu'aym al-Isbahani
died: 430
prominence: 4
aliases:
  known-as:
    - أبو نعيم
  full:
    - أحمد بن عبد الله بن أحمد بن إسحاق
  kunya:
    - أبو نعيم
  nisba:
    - الأصبهاني
    - الأصفهاني
ids:
  shamela: 239
  openiti: 0430AbuNucaymIsbahani
  wikidata: Q2822174
review:
  status: model-labelled
