id: zayn-al-din-ibn-nujaym
name:
  ar: زين الدين ابن نجيم
  en: Zayn al-Din Ibn Nujaym
died: 970
prominence: 4
aliases:
  known-as:
    - ابن نجيم
  full:
    - زين الدين بن إبراهيم بن محمد
  laqab:
    - زين الدين
  nisba:
    - المصري
    - الحنفي
ids:
  shamela: 564
  openiti: 0970IbnIbrahimIbnNujaymMisri
  wikidata: Q25539411
review:
  status: model-labelled
