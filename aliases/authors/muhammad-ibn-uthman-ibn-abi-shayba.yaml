id: muhammad-ibn-uthman-ibn-abi-shayba
name:
  ar: محمد بن عثمان بن أبي شيبة
  en: Muhammad ibn Uthman ibn Abi Shayba
died: 297
prominence: 1
aliases:
  full:
    - محمد بن عثمان بن محمد بن أبي شيبة
  kunya:
    - أبو جعفر
  nisba:
    - العبسي
    - الكوفي
ids:
  shamela: 514
  openiti: 0297IbnAbiShaybaAbuJacfar
review:
  status: model-labelled
