id: yusuf-al-battah-al-ahdal
name:
  ar: يوسف البطاح الأهدل
  en: Yusuf al-Battah al-Ahdal
  translit: Yūsuf al-Baṭṭāḥ al-Ahdal
died: 1246
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
  - hijaz
aliases:
  full:
    - يوسف بن محمد بن يحيى بن أبي بكر
sources:
  - work: kahhala
    at: 13/333
    for:
      - name
      - died
  - work: hadiyya
    at: 2/570
    for:
      - name
review:
  status: model-labelled
