id: ibn-mulayk-al-hamawi
name:
  ar: ابن مليك الحموي
  en: Ibn Mulayk al-Hamawi
  translit: Ibn Mulayk al-Ḥamawī
born: 840
died: 917
prominence: 2
school: hanafi
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - علي بن محمد بن علي
  laqab:
    - علاء الدين
  nisba:
    - الدمشقي
    - الفقاعي
sources:
  - work: kahhala
    at: 7/219
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/741
    for:
      - name
      - died
  - work: fihrist
    at: person_90060314
    for:
      - name
review:
  status: model-labelled
