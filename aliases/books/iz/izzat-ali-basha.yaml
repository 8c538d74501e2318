- id: diwan-izzat-ali-basha
  name:
    ar: ديوان عزت علي باشا
    en: Diwan Izzat Ali Basha
    translit: Dīwān ʻIzzat ʻAlī Bāshā
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: izzet-ali-pasa
      for:
        - name
        - author
  review:
    status: model-labelled
