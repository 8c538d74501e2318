- id: al-uslub-ahmad-al-shayib
  name:
    ar: الأسلوب
    en: al-Uslub
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 7357
      publisher: مكتبة النهضة المصرية
      year: 2003 CE
  review:
    status: model-labelled
