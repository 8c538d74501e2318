id: abu-al-shaykh-al-isbahani
name:
  ar: أبو الشيخ الأصبهاني
  en: Abu al-Shaykh al-Isbahani
died: 369
prominence: 3
aliases:
  known-as:
    - أبو الشيخ
  full:
    - عبد الله بن محمد بن جعفر بن حيان
  kunya:
    - أبو محمد
    - أبو الشيخ
  nisba:
    - الأصبهاني
    - الأصفهاني
    - الأنصاري
ids:
  shamela: 265
  openiti: 0369AbuShaykhIsbahani
  wikidata: Q20383638
review:
  status: model-labelled
