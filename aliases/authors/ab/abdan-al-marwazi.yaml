id: abdan-al-marwazi
name:
  ar: عبدان المروزي
  en: Abdan al-Marwazi
  translit: ʻAbdān al-Marwazī
born: 220
died: 293
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن محمد بن عيسى
  kunya:
    - أبو محمد
ids:
  tdv: abdan-el-mervezi
sources:
  - work: kahhala
    at: 6/135
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/442
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdan-el-mervezi
    for:
      - name
      - died
review:
  status: model-labelled
