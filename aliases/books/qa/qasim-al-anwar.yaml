- id: diwan-qasim-al-anwar
  name:
    ar: ديوان قاسم الأنوار
    en: Diwan Qasim al-Anwar
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
