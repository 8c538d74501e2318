id: abu-faysal-al-badrani
name:
  ar: أبو فيصل البدراني
  en: Abu Faysal al-Badrani
prominence: 1
aliases:
  nisba:
    - البدراني
ids:
  shamela: 2533
review:
  status: model-labelled
