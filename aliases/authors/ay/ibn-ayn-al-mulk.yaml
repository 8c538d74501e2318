id: ibn-ayn-al-mulk
name:
  ar: ابن عين الملك
  en: Ibn Ayn al-Mulk
born: 1006
died: 1076
prominence: 1
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - محمد بن حسين بن محمد
  nisba:
    - الدمشقي
    - الصالحي
sources:
  - work: kahhala
    at: 9/255
    for:
      - name
      - born
      - died
review:
  status: model-labelled
