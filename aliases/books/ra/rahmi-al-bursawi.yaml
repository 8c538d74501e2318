- id: diwan-rahmi-al-bursawi
  name:
    ar: ديوان رحمي البرسوي
    en: Diwan Rahmi al-Bursawi
    translit: Dīwān Raḥmī al-Bursawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: rahmi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gul-i-sad-barg
  name:
    ar: گل صد برگ
    en: Gul-i Sad Barg
    translit: Gul-i ṣad barg
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: rahmi
      for:
        - name
        - author
  review:
    status: model-labelled
