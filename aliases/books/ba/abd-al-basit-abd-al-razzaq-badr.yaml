- id: markaz-buhuth-wa-dirasat-al-madina-al-munawwara-wa-dawruhu
  name:
    ar: مركز بحوث ودراسات المدينة المنورة ودوره في خدمة السيرة النبوية
    en: Markaz Buhuth wa-Dirasat al-Madina al-Munawwara wa-Dawruhu
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11391
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
