id: yahya-ibn-sharahil-al-balansi
name:
  ar: يحيى بن شراحيل البلنسي
  en: Yahya ibn Sharahil al-Balansi
  translit: Yaḥyá ibn Sharāḥīl al-Balansī
died: 372
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - يحيى بن شراحيل
  kunya:
    - أبو زكريا
sources:
  - work: kahhala
    at: 13/201
    for:
      - name
      - died
  - work: hadiyya
    at: 2/517
    for:
      - name
      - died
review:
  status: model-labelled
