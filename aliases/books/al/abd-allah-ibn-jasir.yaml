- id: mufid-al-anam
  name:
    ar: مفيد الأنام ونور الظلام في تحرير الأحكام لحج بيت الله الحرام
    en: Mufid al-Anam
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 9838
      publisher: مكتبة النهضة المصرية
      place: القاهرة
      year: 1389/1969
      volumes: 2
  review:
    status: model-labelled
