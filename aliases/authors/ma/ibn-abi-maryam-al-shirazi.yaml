id: ibn-abi-maryam-al-shirazi
name:
  ar: ابن أبي مريم الشيرازي
  en: Ibn Abi Maryam al-Shirazi
  translit: Ibn Abī Maryam al-Shīrāzī
died: after 565
prominence: 2
fields:
  - reciter
  - grammarian
regions:
  - iran
aliases:
  full:
    - نصر بن علي بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الفسوي
ids:
  tdv: ibn-ebu-meryem-nasr-b-ali
sources:
  - work: kahhala
    at: 13/90
    for:
      - name
    says:
      died: alive in 565
  - work: hadiyya
    at: 2/491
    for:
      - name
    says:
      died: 562
  - work: tdv
    at: ibn-ebu-meryem-nasr-b-ali
    for:
      - name
review:
  status: model-labelled
