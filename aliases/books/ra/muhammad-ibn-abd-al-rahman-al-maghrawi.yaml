- id: mawsuat-mawaqif-al-salaf
  name:
    ar: موسوعة مواقف السلف في العقيدة والمنهج والتربية
    en: Mawsu'at Mawaqif al-Salaf
  genres:
    - creed
  prominence: 1
  aliases:
    short-title:
      - موسوعة مواقف السلف
  editions:
    - shamela: 37325
      publisher: المكتبة الإسلامية
      place: القاهرة
      volumes: 10
  review:
    status: model-labelled
