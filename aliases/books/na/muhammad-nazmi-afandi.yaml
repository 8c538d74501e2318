- id: hadiyyat-al-ikhwan-li-muhammad-nazmi-afandi
  name:
    ar: هدية الإخوان لمحمد نظمي أفندي
    en: Hadiyyat al-Ikhwan li-Muhammad Nazmi Afandi
    translit: Hadīyat al-ikhwān li-Muḥammad Naẓmī Afandī
  language: ota
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: nazmi-efendi-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-muhammad-nazmi-afandi
  name:
    ar: ديوان محمد نظمي أفندي
    en: Diwan Muhammad Nazmi Afandi
    translit: Dīwān Muḥammad Naẓmī Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nazmi-efendi-mehmed
      for:
        - name
        - author
  review:
    status: model-labelled
