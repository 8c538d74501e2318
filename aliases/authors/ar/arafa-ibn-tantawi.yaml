id: arafa-ibn-tantawi
name:
  ar: عرفة بن طنطاوي
  en: Arafa ibn Tantawi
prominence: 1
ids:
  shamela: 3169
review:
  status: model-labelled
