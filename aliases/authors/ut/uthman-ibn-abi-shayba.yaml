id: uthman-ibn-abi-shayba
name:
  ar: عثمان بن أبي شيبة
  en: Uthman ibn Abi Shayba
  translit: ʻUthmān ibn Abī Shaybah
died: 239
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  known-as:
    - ابن أبي شيبة
  full:
    - عثمان بن محمد بن إبراهيم
  kunya:
    - أبو الحسن
  nisba:
    - العبسي
    - الكوفي
ids:
  tdv: ibn-ebu-seybe-ebul-hasan
sources:
  - work: kahhala
    at: 6/268
    for:
      - name
      - died
  - work: hadiyya
    at: 1/651
    for:
      - name
      - died
  - work: tdv
    at: ibn-ebu-seybe-ebul-hasan
    for:
      - name
      - died
review:
  status: model-labelled
