id: umar-ibn-ali-al-alawi
name:
  ar: عمر بن علي العلوي
  en: Umar ibn Ali al-Alawi
born: 664
died: 703
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - عمر بن علي بن أبي بكر
  kunya:
    - أبو الخطاب
  nisba:
    - العلوي
    - اليمني
sources:
  - work: kahhala
    at: 7/299
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/788
    for:
      - name
      - school
    says:
      died: about 703
review:
  status: model-labelled
