- id: al-nazm-al-mustadhab
  name:
    ar: النظم المستعذب في تفسير غريب ألفاظ المهذب
    en: al-Nazm al-Musta'dhab
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - النظم المستعذب
  editions:
    - shamela: 17104
  relations:
    commentary-on:
      - al-muhadhdhab
  ids:
    openiti: 0633BattalRukabi.NazmMustaczab
  sources:
    - work: kahhala
      at: 9/6
      for:
        - author
  review:
    status: model-labelled
