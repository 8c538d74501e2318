id: ibn-mimi-al-basri
name:
  ar: ابن ميمي البصري
  en: Ibn Mimi al-Basri
died: 1085
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - عبد القادر بن أحمد بن علي بن ميمي
  nisba:
    - البصري
sources:
  - work: kahhala
    at: 5/283
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/602
    for:
      - name
      - died
      - school
review:
  status: model-labelled
