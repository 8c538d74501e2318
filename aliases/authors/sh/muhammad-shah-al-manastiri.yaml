id: muhammad-shah-al-manastiri
name:
  ar: محمد شاه المناستري
  en: Muhammad Shah al-Manastiri
died: after 1052
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمد بن أحمد بن أبي السعود
  nisba:
    - الصديقي
    - المناستري
sources:
  - work: kahhala
    at: 8/263
    for:
      - name
      - school
    says:
      died: alive in 1052
  - work: hadiyya
    at: 2/281
    for:
      - name
      - school
    says:
      died: 1052
review:
  status: model-labelled
