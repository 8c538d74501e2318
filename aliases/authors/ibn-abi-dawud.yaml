id: ibn-abi-dawud
name:
  ar: ابن أبي داود
  en: Ibn Abi Dawud
died: 316
prominence: 3
aliases:
  full:
    - عبد الله بن سليمان بن الأشعث
  kunya:
    - أبو بكر
  nisba:
    - السجستاني
    - الأزدي
ids:
  shamela: 206
  openiti: 0316IbnAbiDawudSijistani
  wikidata: Q12177882
review:
  status: model-labelled
