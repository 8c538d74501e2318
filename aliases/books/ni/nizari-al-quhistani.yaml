- id: diwan-nizari-al-quhistani
  name:
    ar: ديوان نزاري القهستاني
    en: Diwan Nizari al-Quhistani
    translit: Dīwān Nizārī al-Quhistānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20681
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
