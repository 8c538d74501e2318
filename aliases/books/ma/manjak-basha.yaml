- id: diwan-manjak-basha
  name:
    ar: ديوان منجك باشا
    en: Diwan Manjak Basha
    translit: Dīwān Manjak Bāshā
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20797
      for:
        - name
        - author
  review:
    status: model-labelled
