- id: diwan-fahim-i-qadim
  name:
    ar: ديوان فهيم قديم
    en: Diwan Fahim-i Qadim
    translit: Dīwān Fahīm-i Qadīm
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fehim-i-kadim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shahrangiz-li-fahim-i-qadim
  name:
    ar: شهرانگيز لفهيم قديم
    en: Shahrangiz li-Fahim-i Qadim
    translit: Shahrangīz li-Fahīm-i Qadīm
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fehim-i-kadim
      for:
        - name
        - author
  review:
    status: model-labelled
