- id: divan-i-huwayda
  name:
    ar: ديوان هويدا
    en: Divan-i Huwayda
    translit: Dīvān-i Huwaydā
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: huveyda
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rahat-i-dil
  name:
    ar: راحت دل
    en: Rahat-i Dil
    translit: Rāḥat-i dil
  language: chg
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: huveyda
      for:
        - name
        - author
  review:
    status: model-labelled
