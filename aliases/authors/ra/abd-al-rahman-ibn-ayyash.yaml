id: abd-al-rahman-ibn-ayyash
name:
  ar: عبد الرحمن ابن عياش
  en: Abd al-Rahman Ibn Ayyash
born: 772
died: 853
prominence: 1
fields:
  - reciter
regions:
  - syria
  - hijaz
aliases:
  full:
    - عبد الرحمن بن أحمد بن محمد بن محمد بن يوسف
  laqab:
    - زين الدين
  nisba:
    - الدمشقي
    - المكي
sources:
  - work: kahhala
    at: 5/122
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/530
    for:
      - name
      - died
review:
  status: model-labelled
