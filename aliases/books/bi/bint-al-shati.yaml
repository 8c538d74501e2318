- id: al-tafsir-al-bayani
  name:
    ar: التفسير البياني للقرآن الكريم
    en: al-Tafsir al-Bayani
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - التفسير البياني
  editions:
    - shamela: 1389
      publisher: دار المعارف
      place: القاهرة
      volumes: 2
  review:
    status: model-labelled

- id: al-ijaz-al-bayani-li-al-quran
  name:
    ar: الإعجاز البياني للقرآن ومسائل ابن الأزرق
    en: al-I'jaz al-Bayani li-l-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 12759
      publisher: دار المعارف
  review:
    status: model-labelled
