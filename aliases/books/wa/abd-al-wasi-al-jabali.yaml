- id: diwan-al-jabali
  name:
    ar: ديوان الجبلي
    en: Diwan al-Jabali
    translit: Dīwān al-Jabalī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_3812
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
