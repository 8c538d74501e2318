- id: diwan-suzani-al-samarqandi
  name:
    ar: ديوان سوزني السمرقندي
    en: Diwan Suzani al-Samarqandi
    translit: Dīwān Sūzanī al-Samarqandī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20692
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
