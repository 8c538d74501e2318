id: abid-al-sufyani
name:
  ar: عابد السفياني
  en: Abid al-Sufyani
prominence: 1
aliases:
  nisba:
    - السفياني
ids:
  shamela: 2836
review:
  status: model-labelled
