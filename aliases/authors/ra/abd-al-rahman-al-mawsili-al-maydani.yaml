id: abd-al-rahman-al-mawsili-al-maydani
name:
  ar: عبد الرحمن الموصلي الميداني
  en: Abd al-Rahman al-Mawsili al-Maydani
born: 1031
died: 1118
prominence: 1
school: shafii
fields:
  - poet
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن إبراهيم بن عبد الرحمن
  nisba:
    - الدمشقي
    - الميداني
sources:
  - work: kahhala
    at: 5/113
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/551
    for:
      - name
      - died
      - school
review:
  status: model-labelled
