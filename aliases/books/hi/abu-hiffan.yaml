- id: akhbar-abi-nuwas
  name:
    ar: أخبار أبي نواس
    en: Akhbar Abi Nuwas
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5369
  ids:
    openiti: 0257AbuHiffanMihzami.AkhbarAbiNuwas
  review:
    status: model-labelled
