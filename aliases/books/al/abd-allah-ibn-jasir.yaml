- id: mufid-al-anam
  name:
    ar: مفيد الأنام ونور الظلام في تحرير الأحكام لحج بيت الله الحرام
    en: Mufid al-Anam
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 9838
  review:
    status: model-labelled
