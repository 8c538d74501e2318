id: ali-ibn-ismail-al-isami
name:
  ar: علي بن إسماعيل العصامي
  en: Ali ibn Isma'il al-Isami
died: 1007
prominence: 1
school: shafii
fields:
  - jurist
  - rhetorician
regions:
  - hijaz
aliases:
  known-as:
    - حفيد العصام
  full:
    - علي بن إسماعيل بن إبراهيم بن محمد بن عربشاه
  nisba:
    - الإسفراييني
    - المكي
sources:
  - work: kahhala
    at: 7/34
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/751
    for:
      - name
      - died
      - school
review:
  status: model-labelled
