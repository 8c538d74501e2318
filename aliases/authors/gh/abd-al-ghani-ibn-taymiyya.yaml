id: abd-al-ghani-ibn-taymiyya
name:
  ar: عبد الغني ابن تيمية
  en: Abd al-Ghani Ibn Taymiyya
  translit: ʻAbd al-Ghanī Ibn Taymīyah
born: 581
died: 639
prominence: 1
school: hanbali
fields:
  - preacher
regions:
  - jazira
aliases:
  full:
    - عبد الغني بن محمد بن الخضر
  kunya:
    - أبو محمد
  laqab:
    - سيف الدين
  nisba:
    - الحراني
sources:
  - work: kahhala
    at: 5/276
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/589
    for:
      - name
      - born
      - died
review:
  status: model-labelled
