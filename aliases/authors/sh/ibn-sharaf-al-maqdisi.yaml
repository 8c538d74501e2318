id: ibn-sharaf-al-maqdisi
name:
  ar: ابن شرف المقدسي
  en: Ibn Sharaf al-Maqdisi
  translit: Ibn Sharaf al-Maqdisī
died: 852
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - إسماعيل بن إبراهيم بن محمد
  kunya:
    - أبو الفداء
  laqab:
    - عماد الدين
ids:
  tdv: ibn-seref-el-makdisi
sources:
  - work: kahhala
    at: 2/256
    for:
      - name
      - died
  - work: hadiyya
    at: 1/216
    for:
      - name
      - died
  - work: tdv
    at: ibn-seref-el-makdisi
    for:
      - name
      - died
review:
  status: model-labelled
