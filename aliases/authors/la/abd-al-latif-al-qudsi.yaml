id: abd-al-latif-al-qudsi
name:
  ar: عبد اللطيف القدسي
  en: Abd al-Latif al-Qudsi
  translit: ʻAbd al-Laṭīf al-Qudsī
born: 786
died: 856
prominence: 2
fields:
  - sufi
regions:
  - anatolia
  - palestine
aliases:
  full:
    - عبد اللطيف بن عبد الرحمن بن أحمد
  nisba:
    - الأنصاري
ids:
  tdv: abdullatif-el-kudsi
sources:
  - work: kahhala
    at: 6/10
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/616
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdullatif-el-kudsi
    for:
      - name
      - died
review:
  status: model-labelled
