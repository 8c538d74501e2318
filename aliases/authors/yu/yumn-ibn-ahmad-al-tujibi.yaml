id: yumn-ibn-ahmad-al-tujibi
name:
  ar: يمن بن أحمد التجيبي
  en: Yumn ibn Ahmad al-Tujibi
died: 390
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  kunya:
    - أبو موسى
  nisba:
    - التجيبي
sources:
  - work: kahhala
    at: 13/257
    for:
      - name
      - died
  - work: hadiyya
    at: 2/548
    for:
      - name
      - died
      - school
review:
  status: model-labelled
