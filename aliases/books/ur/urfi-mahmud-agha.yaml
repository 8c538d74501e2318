- id: diwan-urfi-mahmud-agha
  name:
    ar: ديوان عرفي محمود آغا
    en: Diwan Urfi Mahmud Agha
    translit: Dīwān ʻUrfī Maḥmūd Āghā
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: orfi-mahmud-aga
      for:
        - name
        - author
  review:
    status: model-labelled
