id: abu-al-mundhir-al-minyawi
name:
  ar: أبو المنذر المنياوي
  en: Abu al-Mundhir al-Minyawi
prominence: 1
ids:
  shamela: 1205
review:
  status: model-labelled
