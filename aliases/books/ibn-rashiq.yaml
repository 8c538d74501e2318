- id: al-umda-ibn-rashiq
  name:
    ar: العمدة في محاسن الشعر وآدابه
    en: al-Umda fi Mahasin al-Shi'r wa Adabihi
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - العمدة
  editions:
    - shamela: 10909
  review:
    status: model-labelled
