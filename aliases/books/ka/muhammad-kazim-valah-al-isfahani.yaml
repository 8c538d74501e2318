- id: diwan-muhammad-kazim-valah-al-isfahani
  name:
    ar: ديوان محمد كاظم واله الأصفهاني
    en: Diwan Muhammad Kazim Valah al-Isfahani
    translit: Dīwān Muḥammad Kāẓim Vālah al-Iṣfahānī
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_1172
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
