- id: riyad-al-nufus
  name:
    ar: رياض النفوس في طبقات علماء القيروان وإفريقية
    en: Riyad al-Nufus
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - رياض النفوس
  editions:
    - shamela: 148883
  ids:
    openiti: 0464AbuBakrMaliki.RiyadNufus
  review:
    status: model-labelled
