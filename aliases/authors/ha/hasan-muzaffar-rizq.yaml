id: hasan-muzaffar-rizq
name:
  ar: حسن مظفر رزق
  en: Hasan Muzaffar Rizq
prominence: 1
ids:
  shamela: 2159
review:
  status: model-labelled
