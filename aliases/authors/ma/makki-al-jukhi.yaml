id: makki-al-jukhi
name:
  ar: مكي الجوخي
  en: Makki al-Jukhi
died: 1192
prominence: 1
school: shafii
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - مكي بن محمد سعيد بن ياسين بن سليمان بن طه
  nisba:
    - الجوخي
    - الدمشقي
sources:
  - work: kahhala
    at: 13/4
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/471
    for:
      - name
      - died
      - school
review:
  status: model-labelled
