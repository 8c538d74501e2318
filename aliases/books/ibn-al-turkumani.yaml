- id: al-jawhar-al-naqi
  name:
    ar: الجوهر النقي في الرد على البيهقي
    en: al-Jawhar al-Naqi
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الجوهر النقي
  editions:
    - shamela: 1184
  relations:
    study-of:
      - al-sunan-al-kubra-al-bayhaqi
  review:
    status: model-labelled
