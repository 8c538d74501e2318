- id: diwan-lutfi-al-harawi
  name:
    ar: ديوان لطفي الهروي
    en: Diwan Lutfi al-Harawi
    translit: Dīwān Luṭfī al-Harawī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: lutfi
      for:
        - name
        - author
  review:
    status: model-labelled
