id: sadi-abu-jayb
name:
  ar: سعدي أبو جيب
  en: Sa'di Abu Jayb
prominence: 2
regions:
  - syria
ids:
  shamela: 351
review:
  status: model-labelled
