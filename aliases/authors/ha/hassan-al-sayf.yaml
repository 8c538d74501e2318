id: hassan-al-sayf
name:
  ar: حسان السيف
  en: Hassan al-Sayf
prominence: 1
ids:
  shamela: 2320
review:
  status: model-labelled
