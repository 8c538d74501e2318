id: salim-al-hilali
name:
  ar: سليم الهلالي
  en: Salim al-Hilali
prominence: 2
regions:
  - syria
aliases:
  full:
    - سليم بن عيد
  kunya:
    - أبو أسامة
  nisba:
    - الهلالي
ids:
  shamela: 2627
review:
  status: model-labelled
