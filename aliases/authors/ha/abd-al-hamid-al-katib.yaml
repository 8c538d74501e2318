id: abd-al-hamid-al-katib
name:
  ar: عبد الحميد الكاتب
  en: Abd al-Hamid al-Katib
  translit: ʻAbd al-Ḥamīd al-Kātib
died: 132
prominence: 3
regions:
  - syria
aliases:
  full:
    - عبد الحميد بن يحيى
ids:
  tdv: abdulhamid-el-katib
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
