id: ibn-juzayy
name:
  ar: ابن جزي
  en: Ibn Juzayy
died: 741
prominence: 3
aliases:
  full:
    - محمد بن أحمد بن محمد بن جزي
  kunya:
    - أبو القاسم
  nisba:
    - الكلبي
    - الغرناطي
    - المالكي
ids:
  shamela: 1332
  openiti: 0741IbnAhmadGharnatiKalbi
  wikidata: Q3773066
review:
  status: model-labelled
