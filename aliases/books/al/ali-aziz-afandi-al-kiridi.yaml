- id: mukhayyalat-li-ali-aziz-afandi-al-kiridi
  name:
    ar: مخيلات لعلي عزيز أفندي الكريدي
    en: Mukhayyalat li-Ali Aziz Afandi al-Kiridi
    translit: Mukhayyalāt li-ʻAlī ʻAzīz Afandī al-Kirīdī
  language: ota
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: aziz-ali-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: waridat-li-ali-aziz-afandi-al-kiridi
  name:
    ar: واردات لعلي عزيز أفندي الكريدي
    en: Waridat li-Ali Aziz Afandi al-Kiridi
    translit: Wāridāt li-ʻAlī ʻAzīz Afandī al-Kirīdī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: aziz-ali-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
