- id: diwan-lamakani-husayn-afandi
  name:
    ar: ديوان لامكاني حسين أفندي
    en: Diwan Lamakani Husayn Afandi
    translit: Dīwān Lāmakānī Ḥusayn Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: lamekani-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wahdatnamah-li-lamakani-husayn-afandi
  name:
    ar: وحدت نامه للامكاني حسين أفندي
    en: Wahdatnamah li-Lamakani Husayn Afandi
    translit: Waḥdatnāmah li-Lāmakānī Ḥusayn Afandī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: lamekani-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
