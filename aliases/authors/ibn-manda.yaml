id: ibn-manda
name:
  ar: ابن منده
  en: Ibn Manda
died: 395
prominence: 3
aliases:
  full:
    - محمد بن إسحاق بن محمد بن يحيى بن منده
  kunya:
    - أبو عبد الله
  nisba:
    - العبدي
    - الأصبهاني
    - الأصفهاني
ids:
  shamela: 243
  openiti: 0395IbnMandaMuhammad
  wikidata: Q6351410
review:
  status: model-labelled
