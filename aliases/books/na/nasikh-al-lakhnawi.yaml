- id: diwan-nasikh-al-lakhnawi
  name:
    ar: ديوان ناسخ اللكهنوي
    en: Diwan Nasikh al-Lakhnawi
    translit: Dīwān Nāsikh al-Lakhnawī
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nasih--sair
      for:
        - name
        - author
  review:
    status: model-labelled
