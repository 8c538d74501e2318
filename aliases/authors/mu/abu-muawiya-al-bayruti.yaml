id: abu-muawiya-al-bayruti
name:
  ar: أبو معاوية البيروتي
  en: Abu Mu'awiya al-Bayruti
prominence: 1
ids:
  shamela: 1347
review:
  status: model-labelled
