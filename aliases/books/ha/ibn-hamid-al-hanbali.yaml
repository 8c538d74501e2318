- id: tahdhib-al-ajwiba
  name:
    ar: تهذيب الأجوبة
    en: Tahdhib al-Ajwiba
  genres:
    - usul-al-fiqh
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 16544
      editor: السيد صبحي السامرائي
      publisher: عالم الكتب
      year: 1408/1988
  ids:
    openiti: 0403IbnHamidHanbali.TahdhibAjwiba
  sources:
    - work: openiti
      at: 0403IbnHamidHanbali.TahdhibAjwiba
      for:
        - author
    - work: shamela
      at: "16544"
      for:
        - name
        - author
  review:
    status: model-labelled
