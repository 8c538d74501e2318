- id: diwan-kamal-ummi
  name:
    ar: ديوان كمال أمي
    en: Diwan Kamal Ummi
    translit: Dīwān Kamāl Ummī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kemal-ummi
      for:
        - name
        - author
  review:
    status: model-labelled
