- id: ulum-al-quran-inda-al-shatibi
  name:
    ar: علوم القرآن عند الشاطبي من خلال كتابه الموافقات
    en: Ulum al-Qur'an inda al-Shatibi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37998
      publisher: دار البصائر
      place: القاهرة
      year: 1426/2005
  relations:
    study-of:
      - al-muwafaqat
  review:
    status: model-labelled
