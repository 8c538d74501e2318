id: sulayman-al-abd-al-jabbar
name:
  ar: سليمان آل عبد الجبار
  en: Sulayman Al Abd al-Jabbar
died: 1266
prominence: 1
tradition: twelver
fields:
  - jurist
regions:
  - eastern-arabia
  - oman
aliases:
  full:
    - سليمان بن أحمد
  nisba:
    - البحراني
sources:
  - work: kahhala
    at: 4/253
    for:
      - name
      - died
review:
  status: model-labelled
