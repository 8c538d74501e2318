id: tahir-ibn-yahya-al-imrani
name:
  ar: طاهر بن يحيى العمراني
  en: Tahir ibn Yahya al-Imrani
died: 587
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - طاهر بن يحيى بن أبي الخير
  nisba:
    - العمراني
    - اليمني
sources:
  - work: kahhala
    at: 5/39
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/430
    for:
      - name
      - died
review:
  status: model-labelled
