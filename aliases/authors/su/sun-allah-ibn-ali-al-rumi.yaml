id: sun-allah-ibn-ali-al-rumi
name:
  ar: صنع الله بن علي الرومي
  en: Sun Allah ibn Ali al-Rumi
died: 1137
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - صنع الله بن علي بن خليل
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 5/25
    for:
      - name
      - died
  - work: hadiyya
    at: 1/428
    for:
      - name
      - died
      - school
review:
  status: model-labelled
