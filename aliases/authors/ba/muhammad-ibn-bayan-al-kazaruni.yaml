id: muhammad-ibn-bayan-al-kazaruni
name:
  ar: محمد بن بيان الكازروني
  en: Muhammad ibn Bayan al-Kazaruni
died: 455
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - jazira
aliases:
  full:
    - محمد بن بيان بن محمد
  nisba:
    - الكازروني
    - الآمدي
sources:
  - work: kahhala
    at: 9/120
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/71
    for:
      - name
      - died
      - school
review:
  status: model-labelled
