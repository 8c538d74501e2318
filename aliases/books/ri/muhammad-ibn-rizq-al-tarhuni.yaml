- id: al-tafsir-wa-al-mufassirun-fi-gharb-afriqiya
  name:
    ar: التفسير والمفسرون في غرب أفريقيا
    en: al-Tafsir wa-l-Mufassirun fi Gharb Afriqiya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 17064
      publisher: دار ابن الجوزي
      year: 1426
      volumes: 2
  review:
    status: model-labelled

- id: mawsuat-fadail-suwar-wa-ayat-al-quran
  name:
    ar: "موسوعة فضائل سور وآيات القرآن: القسم الصحيح"
    en: Mawsu'at Fada'il Suwar wa-Ayat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 144114
  review:
    status: model-labelled
