- id: diwan-riyadi-al-samarqandi
  name:
    ar: ديوان رياضي السمرقندي
    en: Diwan Riyadi al-Samarqandi
    translit: Dīwān Riyāḍī al-Samarqandī
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20659
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
