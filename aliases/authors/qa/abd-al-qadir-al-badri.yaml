id: abd-al-qadir-al-badri
name:
  ar: عبد القادر البدري
  en: Abd al-Qadir al-Badri
died: 1160
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - عبد القادر بن علي بن أحمد
  nisba:
    - البدري
    - اليمني
sources:
  - work: kahhala
    at: 5/294
    for:
      - name
      - died
  - work: hadiyya
    at: 1/599
    for:
      - name
      - died
review:
  status: model-labelled
