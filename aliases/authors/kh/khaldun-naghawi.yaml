id: khaldun-naghawi
name:
  ar: خلدون نغوي
  en: Khaldun Naghawi
prominence: 1
ids:
  shamela: 2642
review:
  status: model-labelled
