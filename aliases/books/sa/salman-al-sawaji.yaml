- id: diwan-salman-al-sawaji
  name:
    ar: ديوان سلمان الساوجي
    en: Diwan Salman al-Sawaji
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/394
      for:
        - author
    - work: fihrist
      at: work_20651
      for:
        - name
        - author
  review:
    status: model-labelled

- id: firaqnamah-li-al-sawaji
  name:
    ar: فراق نامه للساوجي
    en: Firaq'namah li-l-Sawaji
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: selman-i-saveci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kulliyyat-i-salman-i-sawaji
  name:
    ar: كليات سلمان ساوجي
    en: Kulliyyat-i Salman-i Sawaji
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20032
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
