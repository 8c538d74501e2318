id: said-al-samman
name:
  ar: سعيد السمان
  en: Sa'id al-Samman
died: 1172
prominence: 1
school: shafii
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - سعيد بن محمد بن أحمد
  nisba:
    - الدمشقي
sources:
  - work: hadiyya
    at: 1/393
    for:
      - name
      - died
      - school
review:
  status: model-labelled
