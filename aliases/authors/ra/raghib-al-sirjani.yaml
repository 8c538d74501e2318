id: raghib-al-sirjani
name:
  ar: راغب السرجاني
  en: Raghib al-Sirjani
prominence: 2
regions:
  - egypt
aliases:
  nisba:
    - السرجاني
ids:
  shamela: 2355
review:
  status: model-labelled
