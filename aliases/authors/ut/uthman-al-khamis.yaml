id: uthman-al-khamis
name:
  ar: عثمان الخميس
  en: Uthman al-Khamis
prominence: 2
regions:
  - eastern-arabia
ids:
  shamela: 186
review:
  status: model-labelled
