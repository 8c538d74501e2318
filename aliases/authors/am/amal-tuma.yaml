id: amal-tuma
name:
  ar: أمل طعمة
  en: Amal Tu'ma
prominence: 1
ids:
  shamela: 2574
review:
  status: model-labelled
