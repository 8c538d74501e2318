id: abd-al-hamid-al-katib
name:
  ar: عبد الحميد الكاتب
  en: Abd al-Hamid al-Katib
  translit: ʻAbd al-Ḥamīd al-Kātib
died: 132
prominence: 3
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الحميد بن يحيى
ids:
  tdv: abdulhamid-el-katib
sources:
  - work: kahhala
    at: 5/106
    for:
      - name
      - died
  - work: hadiyya
    at: 1/505
    for:
      - name
      - died
  - work: tdv
    at: abdulhamid-el-katib
    for:
      - name
      - died
review:
  status: model-labelled
