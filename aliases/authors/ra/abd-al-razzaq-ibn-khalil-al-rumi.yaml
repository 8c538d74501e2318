id: abd-al-razzaq-ibn-khalil-al-rumi
name:
  ar: عبد الرزاق بن خليل الرومي
  en: Abd al-Razzaq ibn Khalil al-Rumi
died: about 1200
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 5/217
    for:
      - name
      - school
    says:
      died: 1200
  - work: hadiyya
    at: 1/568
    for:
      - name
      - died
      - school
review:
  status: model-labelled
