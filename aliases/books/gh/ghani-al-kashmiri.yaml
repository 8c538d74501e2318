- id: diwan-ghani-al-kashmiri
  name:
    ar: ديوان غني الكشميري
    en: Diwan Ghani al-Kashmiri
    translit: Dīwān Ghanī al-Kashmīrī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20646
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
