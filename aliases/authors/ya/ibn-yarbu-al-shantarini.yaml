id: ibn-yarbu-al-shantarini
name:
  ar: ابن يربوع الشنتريني
  en: Ibn Yarbu al-Shantarini
  translit: Ibn Yarbūʻ al-Shantarīnī
born: 444
died: 522
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن أحمد بن سعيد
  kunya:
    - أبو محمد
  nisba:
    - الإشبيلي
ids:
  tdv: ibn-yerbu-es-senterini
sources:
  - work: kahhala
    at: 6/24
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/454
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-yerbu-es-senterini
    for:
      - name
      - died
review:
  status: model-labelled
