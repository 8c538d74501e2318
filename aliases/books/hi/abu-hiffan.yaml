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
  sources:
    - work: kahhala
      at: 6/23
      for:
        - name
        - author
  review:
    status: model-labelled
