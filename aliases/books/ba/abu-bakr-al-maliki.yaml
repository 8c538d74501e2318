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
      editor: بشير البكوش
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1414/1994
      volumes: 2
  ids:
    openiti: 0464AbuBakrMaliki.RiyadNufus
  sources:
    - work: kahhala
      at: 6/129
      for:
        - name
        - author
  review:
    status: model-labelled
