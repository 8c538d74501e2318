- id: diwan-kami-al-adirnawi
  name:
    ar: ديوان كامي الأدرنوي
    en: Diwan Kami al-Adirnawi
    translit: Dīwān Kāmī al-Adirnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kami
      for:
        - name
        - author
  review:
    status: model-labelled
