- id: ihya-al-athar-dirasa-aqadiyya
  name:
    ar: إحياء الآثار دراسة عقدية
    en: Ihya al-Athar Dirasa Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1274
      publisher: دار الأماجد
      place: الرياض
      year: 1445
  review:
    status: model-labelled
