id: ihab-salama
name:
  ar: إيهاب سلامة
  en: Ihab Salama
prominence: 1
ids:
  shamela: 2662
review:
  status: model-labelled
