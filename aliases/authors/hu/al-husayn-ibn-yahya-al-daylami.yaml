id: al-husayn-ibn-yahya-al-daylami
name:
  ar: الحسين بن يحيى الديلمي
  en: al-Husayn ibn Yahya al-Daylami
born: 1148
died: 1249
prominence: 1
tradition: zaydi
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - الحسين بن يحيى بن إبراهيم بن يحيى بن علي
  nisba:
    - الديلمي
    - اليمني
sources:
  - work: kahhala
    at: 4/68
    for:
      - name
      - born
      - died
review:
  status: model-labelled
