id: ahmad-al-raysuni
name:
  ar: أحمد الريسوني
  en: Ahmad al-Raysuni
  translit: Aḥmad al-Raysūnī
born: about 1372
died: living
prominence: 3
tradition: sunni
fields:
  - legal-theorist
  - jurist
regions:
  - morocco
aliases:
  known-as:
    - الريسوني
  nisba:
    - الريسوني
ids:
  shamela: 1639
review:
  status: model-labelled
