id: abu-dawud
name:
  ar: أبو داود السجستاني
  en: Abu Dawud al-Sijistani
died: 275
prominence: 5
aliases:
  known-as:
    - أبو داود
  full:
    - سليمان بن الأشعث بن إسحاق بن بشير
  kunya:
    - أبو داود
  nisba:
    - السجستاني
    - الأزدي
ids:
  shamela: 216
  openiti: 0275AbuDawudSijistani
  wikidata: Q336558
review:
  status: model-labelled
