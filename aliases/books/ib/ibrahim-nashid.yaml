- id: diwan-ibrahim-nashid
  name:
    ar: ديوان إبراهيم ناشد
    en: Diwan Ibrahim Nashid
    translit: Dīwān Ibrāhīm Nāshid
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: nasid
      for:
        - name
        - author
  review:
    status: model-labelled
