- id: alaqat-al-muaskar-al-nasrani-al-salibi-bi-al-muslimin
  name:
    ar: علاقة المعسكر النصراني الصليبي بالمسلمين عبر التاريخ ومنطلقاتها الأساسية
    en: Alaqat al-Mu'askar al-Nasrani al-Salibi bi-l-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 4548
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1394/1974
  review:
    status: model-labelled
