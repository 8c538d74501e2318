id: jasim-al-fuhayd-al-dawsari
name:
  ar: جاسم الفهيد الدوسري
  en: Jasim al-Fuhayd al-Dawsari
prominence: 1
ids:
  shamela: 1422
review:
  status: model-labelled
