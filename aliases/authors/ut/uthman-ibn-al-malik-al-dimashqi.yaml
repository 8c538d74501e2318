id: uthman-ibn-al-malik-al-dimashqi
name:
  ar: عثمان بن الملك الدمشقي
  en: Uthman ibn al-Malik al-Dimashqi
died: after 1002
prominence: 1
fields:
  - mathematician
regions:
  - syria
aliases:
  full:
    - عثمان بن علي بن يونس بن محمد
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/265
    for:
      - name
    says:
      died: alive in 1002
  - work: hadiyya
    at: 1/656
    for:
      - name
review:
  status: model-labelled
