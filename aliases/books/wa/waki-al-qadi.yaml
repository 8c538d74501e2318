- id: akhbar-al-qudat
  name:
    ar: أخبار القضاة
    en: Akhbar al-Qudat
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 150
      editor: عبد العزيز مصطفى المراغي
      publisher: المكتبة التجارية الكبرى
      year: 1366/1947
      volumes: 3
  ids:
    openiti: 0306Wakic.AkhbarQudat
  sources:
    - work: kahhala
      at: 9/283
      for:
        - name
        - author
  review:
    status: model-labelled
