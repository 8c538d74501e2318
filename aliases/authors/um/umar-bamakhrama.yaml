id: umar-bamakhrama
name:
  ar: عمر بامخرمة
  en: Umar Bamakhrama
born: 884
died: 952
prominence: 2
fields:
  - sufi
  - poet
regions:
  - yemen
aliases:
  full:
    - عمر بن عبد الله بن أحمد بن علي بن أحمد
  nisba:
    - الحميري
sources:
  - work: kahhala
    at: 7/293
    for:
      - name
      - born
      - died
review:
  status: model-labelled
