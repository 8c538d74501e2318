- id: tadhkir-al-akhyar-bi-fadail-al-mukth
  name:
    ar: تذكير الأخيار بفضائل المكث في مكان أداء الصلاة وقراءة الأذكار
    en: Tadhkir al-Akhyar bi-Fada'il al-Mukth
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 986
      year: 1443/2022
  review:
    status: model-labelled
