id: ala-al-din-al-tarabulusi-al-dimashqi
name:
  ar: علاء الدين الطرابلسي الدمشقي
  en: Ala al-Din al-Tarabulusi al-Dimashqi
born: 950
died: 1032
prominence: 1
school: hanafi
fields:
  - jurist
  - reciter
regions:
  - syria
aliases:
  full:
    - علي بن محمد
  laqab:
    - علاء الدين
  nisba:
    - الطرابلسي
    - الدمشقي
sources:
  - work: kahhala
    at: 7/235
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/754
    for:
      - name
      - died
      - school
review:
  status: model-labelled
