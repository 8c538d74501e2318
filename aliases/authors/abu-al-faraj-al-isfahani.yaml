id: abu-al-faraj-al-isfahani
name:
  ar: أبو الفرج الأصفهاني
  en: Abu al-Faraj al-Isfahani
died: 356
prominence: 4
aliases:
  known-as:
    - أبو الفرج الأصبهاني
    - صاحب الأغاني
  full:
    - علي بن الحسين بن محمد بن أحمد
  kunya:
    - أبو الفرج
  nisba:
    - الأصفهاني
    - الأصبهاني
    - الأموي
    - القرشي
ids:
  shamela: 732
  openiti: 0362AbuFarajIsbahani
  wikidata: Q335599
review:
  status: model-labelled
