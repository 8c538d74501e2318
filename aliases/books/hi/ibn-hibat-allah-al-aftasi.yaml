- id: al-majmu-al-lafif
  name:
    ar: المجموع اللفيف
    en: al-Majmu al-Lafif
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9096
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1425
      volumes: 1
  sources:
    - work: kashf
      at: 2/1606
      for:
        - name
        - author
  review:
    status: model-labelled
