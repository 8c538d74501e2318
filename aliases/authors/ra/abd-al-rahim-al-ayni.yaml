id: abd-al-rahim-al-ayni
name:
  ar: عبد الرحيم العيني
  en: Abd al-Rahim al-Ayni
died: 864
prominence: 1
school: hanafi
regions:
  - egypt
aliases:
  full:
    - عبد الرحيم بن محمود بن أحمد بن موسى
  nisba:
    - العيني
sources:
  - work: kahhala
    at: 5/213
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/562
    for:
      - name
      - died
      - school
review:
  status: model-labelled
