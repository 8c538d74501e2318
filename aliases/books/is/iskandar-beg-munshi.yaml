- id: tarikh-i-alam-ara-yi-abbasi
  name:
    ar: تاريخ عالم آراي عباسي
    en: Tarikh-i Alam-ara-yi Abbasi
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - History of Shah Abbas the Great
  sources:
    - work: fihrist
      at: work_20882
      for:
        - name
        - author
  review:
    status: model-labelled
