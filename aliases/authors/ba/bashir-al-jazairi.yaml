id: bashir-al-jazairi
name:
  ar: بشير الجزائري
  en: Bashir al-Jaza'iri
prominence: 1
ids:
  shamela: 2690
review:
  status: model-labelled
