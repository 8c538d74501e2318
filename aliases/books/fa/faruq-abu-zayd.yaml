- id: fann-al-kitaba-al-suhufiyya
  name:
    ar: فن الكتابة الصحفية
    en: Fann al-Kitaba al-Suhufiyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8651
      publisher: عالم الكتب
      volumes: 1
  review:
    status: model-labelled
