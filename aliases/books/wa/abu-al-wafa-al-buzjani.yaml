- id: ma-yahtaj-ilayhi-al-sani-min-amal-al-handasa
  name:
    ar: ما يحتاج إليه الصانع من أعمال الهندسة
    en: Ma Yahtaj ilayhi al-Sani min A'mal al-Handasa
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
