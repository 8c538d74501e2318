- id: al-lulu-wa-al-marjan
  name:
    ar: اللؤلؤ والمرجان فيما اتفق عليه الشيخان
    en: al-Lu'lu wa al-Marjan
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - اللؤلؤ والمرجان
  editions:
    - shamela: 10619
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  review:
    status: model-labelled

- id: al-mujam-al-mufahras-li-alfaz-al-quran
  name:
    ar: المعجم المفهرس لألفاظ القرآن الكريم
    en: al-Mu'jam al-Mufahras li-Alfaz al-Qur'an
  genres:
    - quranic-sciences
  prominence: 4
  aliases:
    short-title:
      - المعجم المفهرس لألفاظ القرآن
  review:
    status: model-labelled
