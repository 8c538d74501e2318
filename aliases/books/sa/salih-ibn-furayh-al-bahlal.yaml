- id: al-ahadith-al-warida-fi-al-laib-wa-al-riyada
  name:
    ar: الأحاديث الواردة في اللعب والرياضة
    en: al-Ahadith al-Warida fi al-La'ib wa-l-Riyada
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 739
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1435
  review:
    status: model-labelled
