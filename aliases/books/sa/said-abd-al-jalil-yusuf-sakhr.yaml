- id: fiqh-qiraat-al-quran
  name:
    ar: فقه قراءة القرآن
    en: Fiqh Qira'at al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38007
      publisher: مكتبة القدسي
      place: القاهرة
      year: 1418/1997
  review:
    status: model-labelled
