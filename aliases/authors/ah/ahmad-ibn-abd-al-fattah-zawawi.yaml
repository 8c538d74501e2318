id: ahmad-ibn-abd-al-fattah-zawawi
name:
  ar: أحمد بن عبد الفتاح زواوي
  en: Ahmad ibn Abd al-Fattah Zawawi
prominence: 1
ids:
  shamela: 1382
review:
  status: model-labelled
