- id: dhayl-al-murshidi-ala-al-ibar
  name:
    ar: ذيل المرشدي على العبر
    en: Dhayl al-Murshidi ala al-Ibar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 111
      editor: أحمد عبد الستار
      publisher: دار الذخائر
      year: 1440/2019
  relations:
    continuation-of:
      - al-ibar-fi-khabar-man-ghabar
  sources:
    - work: shamela
      at: "111"
      for:
        - author
  review:
    status: model-labelled
