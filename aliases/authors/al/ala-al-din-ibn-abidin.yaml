id: ala-al-din-ibn-abidin
name:
  ar: علاء الدين ابن عابدين
  en: Ala al-Din Ibn Abidin
died: 1306
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
