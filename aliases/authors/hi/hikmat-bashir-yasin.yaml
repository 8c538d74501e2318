id: hikmat-bashir-yasin
name:
  ar: حكمت بشير ياسين
  en: Hikmat Bashir Yasin
prominence: 2
ids:
  shamela: 355
review:
  status: model-labelled
