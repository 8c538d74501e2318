id: musa-ibn-ahmad-al-barakati
name:
  ar: موسى بن أحمد البركاتي
  en: Musa ibn Ahmad al-Barakati
died: 1142
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - موسى بن أحمد
  nisba:
    - البركاتي
    - الرومي
sources:
  - work: kahhala
    at: 13/34
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/482
    for:
      - name
      - died
      - school
review:
  status: model-labelled
