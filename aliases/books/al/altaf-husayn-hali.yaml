- id: musaddas-i-hali
  name:
    ar: مسدس حالي
    en: Musaddas-i Hali
  language: ur
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: munajat-i-bivah
  name:
    ar: مناجات بيوه
    en: Munajat-i Bivah
    translit: Munājāt-i bīvah
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hali--hint-sairi
      for:
        - name
        - author
  review:
    status: model-labelled
