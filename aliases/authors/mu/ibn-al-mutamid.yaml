id: ibn-al-mutamid
name:
  ar: ابن المعتمد
  en: Ibn al-Mu'tamid
  translit: Ibn al-Muʻtamid
born: 843
died: 902
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  laqab:
    - برهان الدين
  nisba:
    - القرشي
    - الدمشقي
sources:
  - work: kahhala
    at: 1/83
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/24
    for:
      - name
      - born
      - died
review:
  status: model-labelled
