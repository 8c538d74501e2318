id: badr-al-din-al-sadi
name:
  ar: بدر الدين السعدي
  en: Badr al-Din al-Sa'di
  translit: Badr al-Dīn al-Saʻdī
died: 900
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن أبي بكر
  kunya:
    - أبو المعالي
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 11/199
    for:
      - name
      - died
  - work: hadiyya
    at: 2/209
    for:
      - name
review:
  status: model-labelled
