id: ala-al-din-ibn-abidin
name:
  ar: علاء الدين ابن عابدين
  en: Ala al-Din Ibn Abidin
born: 1244
died: 1306
prominence: 2
school: hanafi
aliases:
  known-as:
    - نجل ابن عابدين
  full:
    - محمد علاء الدين بن محمد أمين بن عمر
  laqab:
    - علاء الدين
  nisba:
    - الدمشقي
    - الحنفي
ids:
  shamela: 424
  openiti: 1306IbnMuhammadIbnCabidinDimashqi
sources:
  - work: kahhala
    at: 11/193
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/388
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
