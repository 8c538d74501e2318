id: abd-al-sattar-al-qirimi
name:
  ar: عبد الستار القريمي
  en: Abd al-Sattar al-Qirimi
died: 1304
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عبد الستار بن عبد الله
  nisba:
    - القريمي
    - القسطنطيني
sources:
  - work: kahhala
    at: 5/221
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/569
    for:
      - name
      - died
      - school
review:
  status: model-labelled
