- id: husn-al-safa-wa-l-ibtihaj
  name:
    ar: حسن الصفا والابتهاج بذكر من ولي إمارة الحاج
    en: Husn al-Safa wa-l-Ibtihaj bi-Dhikr Man Waliya Imarat al-Hajj
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/272
      for:
        - author
    - work: idah
      at: 1/404
      for:
        - author
  review:
    status: model-labelled
