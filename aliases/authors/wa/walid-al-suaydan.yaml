id: walid-al-suaydan
name:
  ar: وليد السعيدان
  en: Walid al-Su'aydan
prominence: 1
ids:
  shamela: 636
review:
  status: model-labelled
