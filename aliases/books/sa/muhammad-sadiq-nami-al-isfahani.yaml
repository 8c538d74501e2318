- id: vamiq-va-adhra-li-muhammad-sadiq-nami-al-isfahani
  name:
    ar: وامق وعذرا لمحمد صادق نامي الأصفهاني
    en: Vamiq va Adhra li-Muhammad Sadiq Nami al-Isfahani
    translit: Vāmiq va ʻAdhrā li-Muḥammad Ṣādiq Nāmī al-Iṣfahānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_2625
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
