id: ibn-akhi-mimi
name:
  ar: ابن أخي ميمي
  en: Ibn Akhi Mimi
died: 390
prominence: 1
aliases:
  full:
    - محمد بن عبد الله بن الحسين بن عبد الله بن هارون
  kunya:
    - أبو الحسين
  nisba:
    - الدقاق
    - البغدادي
ids:
  shamela: 1964
  openiti: 0390IbnAkhiMimiDaqqaq
sources:
  - work: kahhala
    at: 10/208
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
