id: hasan-bashuayb-al-hadrami
name:
  ar: حسن باشعيب الحضرمي
  en: Hasan Bashu'ayb al-Hadrami
died: 1030
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - حسن بن أحمد
  nisba:
    - الحضرمي
    - الواسطي
sources:
  - work: kahhala
    at: 3/196
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/292
    for:
      - name
      - died
      - school
review:
  status: model-labelled
