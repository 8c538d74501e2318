id: hani-faqih
name:
  ar: هاني فقيه
  en: Hani Faqih
prominence: 1
ids:
  shamela: 1297
review:
  status: model-labelled
