id: ibn-shasha-al-dimashqi
name:
  ar: ابن شاشة الدمشقي
  en: Ibn Shasha al-Dimashqi
born: 1055
died: 1128
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  known-as:
    - ابن شاشو
  full:
    - عبد الرحمن بن محمد بن عبد الرحمن بن يوسف بن أحمد
  nisba:
    - الذهبي
    - الدمشقي
sources:
  - work: kahhala
    at: 5/179
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/552
    for:
      - name
      - died
review:
  status: model-labelled
