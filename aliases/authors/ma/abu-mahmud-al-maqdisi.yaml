id: abu-mahmud-al-maqdisi
name:
  ar: أبو محمود المقدسي
  en: Abu Mahmud al-Maqdisi
  translit: Abū Maḥmūd al-Maqdisī
born: 714
died: 765
prominence: 2
school: shafii
fields:
  - traditionist
regions:
  - palestine
aliases:
  full:
    - أحمد بن محمد بن إبراهيم بن هلال
  laqab:
    - شهاب الدين
ids:
  tdv: ibn-hilal-el-makdisi
sources:
  - work: kahhala
    at: 2/160
    for:
      - name
      - died
  - work: kahhala
    at: 2/62
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/112
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-hilal-el-makdisi
    for:
      - name
      - died
review:
  status: model-labelled
