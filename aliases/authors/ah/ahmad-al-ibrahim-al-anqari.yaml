id: ahmad-al-ibrahim-al-anqari
name:
  ar: أحمد آل إبراهيم العنقري
  en: Ahmad Al Ibrahim al-Anqari
prominence: 1
aliases:
  nisba:
    - العنقري
ids:
  shamela: 2319
review:
  status: model-labelled
