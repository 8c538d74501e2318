id: wajih-al-din-abd-al-rahman-ibn-muhammad-al-alawi
name:
  ar: وجيه الدين عبد الرحمن بن محمد العلوي
  en: Wajih al-Din Abd al-Rahman ibn Muhammad al-Alawi
born: 748
died: 803
prominence: 1
school: hanafi
fields:
  - litterateur
regions:
  - yemen
aliases:
  full:
    - عبد الرحمن بن محمد بن يوسف بن عمر بن علي
  laqab:
    - وجيه الدين
  nisba:
    - العلوي
    - الزبيدي
    - اليماني
sources:
  - work: kahhala
    at: 5/193
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/529
    for:
      - name
      - died
      - school
review:
  status: model-labelled
