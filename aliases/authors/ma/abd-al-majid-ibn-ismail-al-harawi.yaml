id: abd-al-majid-ibn-ismail-al-harawi
name:
  ar: عبد المجيد بن إسماعيل الهروي
  en: Abd al-Majid ibn Isma'il al-Harawi
  translit: ʻAbd al-Majīd ibn Ismāʻīl al-Harawī
died: 537
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد المجيد بن إسماعيل بن محمد
  nisba:
    - القيسي
sources:
  - work: kahhala
    at: 6/167
    for:
      - name
      - died
  - work: hadiyya
    at: 1/619
    for:
      - name
      - died
review:
  status: model-labelled
