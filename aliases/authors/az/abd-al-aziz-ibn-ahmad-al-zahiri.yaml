id: abd-al-aziz-ibn-ahmad-al-zahiri
name:
  ar: عبد العزيز بن أحمد الظاهري
  en: Abd al-Aziz ibn Ahmad al-Zahiri
died: after 377
prominence: 1
school: zahiri
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن أحمد
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 5/240
    for:
      - name
    says:
      died: alive in 377
  - work: hadiyya
    at: 1/577
    for:
      - name
      - died
review:
  status: model-labelled
