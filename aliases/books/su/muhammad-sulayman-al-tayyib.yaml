- id: mawsuat-al-qabail-al-arabiyya
  name:
    ar: موسوعة القبائل العربية
    en: Mawsu'at al-Qaba'il al-Arabiyya
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 897
      publisher: دار الفكر العربي
      year: 1421-1431
      volumes: 12
  review:
    status: model-labelled
