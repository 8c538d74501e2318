id: yahya-ibn-al-husayn-ibn-yahya-al-hadawi
name:
  ar: يحيى بن الحسين بن يحيى الهدوي
  en: Yahya ibn al-Husayn ibn Yahya al-Hadawi
  translit: Yaḥyá ibn al-Ḥusayn ibn Yaḥyá al-Hadawī
died: 729
prominence: 1
school: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - يحيى بن الحسين بن يحيى بن علي
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 13/193
    for:
      - name
      - died
  - work: hadiyya
    at: 2/526
    for:
      - name
      - died
review:
  status: model-labelled
