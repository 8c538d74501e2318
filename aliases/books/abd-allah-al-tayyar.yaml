- id: al-fiqh-al-muyassar-al-tayyar
  name:
    ar: الفقه الميسر
    en: al-Fiqh al-Muyassar
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 5913
  note: Written with Abd Allah al-Mutlaq and Muhammad al-Musa.
  review:
    status: model-labelled
