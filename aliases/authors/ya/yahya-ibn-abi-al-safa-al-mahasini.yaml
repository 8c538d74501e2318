id: yahya-ibn-abi-al-safa-al-mahasini
name:
  ar: يحيى بن أبي الصفا المحاسني
  en: Yahya ibn Abi al-Safa al-Mahasini
died: 1053
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - syria
aliases:
  known-as:
    - ابن محاسن الدمشقي
  nisba:
    - الدمشقي
sources:
  - work: hadiyya
    at: 2/532
    for:
      - name
      - died
      - school
review:
  status: model-labelled
