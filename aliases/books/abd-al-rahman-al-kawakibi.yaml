- id: tabai-al-istibdad
  name:
    ar: طبائع الاستبداد ومصارع الاستعباد
    en: Taba'i al-Istibdad
  genres:
    - governance
  prominence: 3
  aliases:
    short-title:
      - طبائع الاستبداد
    english-title:
      - The Nature of Tyranny
  editions:
    - shamela: 36085
  review:
    status: model-labelled

- id: umm-al-qura-al-kawakibi
  name:
    ar: أم القرى
    en: Umm al-Qura
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 9680
  review:
    status: model-labelled
