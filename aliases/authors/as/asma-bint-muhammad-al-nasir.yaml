id: asma-bint-muhammad-al-nasir
name:
  ar: أسماء بنت محمد الناصر
  en: Asma bint Muhammad al-Nasir
prominence: 1
ids:
  shamela: 3104
review:
  status: model-labelled
