id: al-jahiz
name:
  ar: الجاحظ
  en: al-Jahiz
died: 255
prominence: 5
aliases:
  full:
    - عمرو بن بحر بن محبوب
  kunya:
    - أبو عثمان
  laqab:
    - الجاحظ
  nisba:
    - الكناني
    - الليثي
    - البصري
    - المعتزلي
ids:
  shamela: 787
  openiti: 0255Jahiz
  wikidata: Q113399773
review:
  status: model-labelled
