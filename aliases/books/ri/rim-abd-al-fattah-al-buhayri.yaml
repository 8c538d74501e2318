- id: tawjih-al-mutashabih-al-lafzi
  name:
    ar: توجيه المتشابه اللفظي في القرآن الكريم عند المفسرين
    en: Tawjih al-Mutashabih al-Lafzi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 935
  review:
    status: model-labelled
