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
      publisher: دار الفكر
  relations:
    study-of:
      - al-sunan-al-kubra-al-bayhaqi
  ids:
    openiti: 0750IbnTurkamani.JawharNaqi
  sources:
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
  review:
    status: model-labelled
