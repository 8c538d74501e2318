- id: diwan-asafi-al-harawi
  name:
    ar: ديوان آصفي الهروي
    en: Diwan Asafi al-Harawi
    translit: Dīwān Āṣafī al-Harawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20625
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
