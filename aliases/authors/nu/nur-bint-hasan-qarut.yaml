id: nur-bint-hasan-qarut
name:
  ar: نور بنت حسن قاروت
  en: Nur bint Hasan Qarut
prominence: 1
ids:
  shamela: 2019
review:
  status: model-labelled
