id: amir-ibn-hasan-sabri
name:
  ar: عامر بن حسن صبري
  en: Amir ibn Hasan Sabri
prominence: 1
ids:
  shamela: 1548
review:
  status: model-labelled
