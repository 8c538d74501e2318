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
  tdv: ibn-ebu-seybe-ebu-cafer
sources:
  - work: kahhala
    at: 10/285
    for:
      - name
      - died
  - work: hadiyya
    at: 2/23
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-seybe-ebu-cafer
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
