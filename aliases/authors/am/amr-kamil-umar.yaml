id: amr-kamil-umar
name:
  ar: عمرو كامل عمر
  en: Amr Kamil Umar
prominence: 1
ids:
  shamela: 2663
review:
  status: model-labelled
