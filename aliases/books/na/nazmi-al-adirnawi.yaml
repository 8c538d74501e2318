- id: majma-al-nazair
  name:
    ar: مجمع النظائر
    en: Majma al-Naza'ir
    translit: Majmaʻ al-naẓāʼir
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: edirneli-nazmi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-nazmi-al-adirnawi
  name:
    ar: ديوان نظمي الأدرنوي
    en: Diwan Nazmi al-Adirnawi
    translit: Dīwān Naẓmī al-Adirnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: edirneli-nazmi
      for:
        - name
        - author
  review:
    status: model-labelled
