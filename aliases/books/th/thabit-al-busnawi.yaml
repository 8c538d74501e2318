- id: diwan-thabit-al-busnawi
  name:
    ar: ديوان ثابت البوسنوي
    en: Diwan Thabit al-Busnawi
    translit: Dīwān Thābit al-Būsnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sabit--divan-sairi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zafarnamah-li-thabit-al-busnawi
  name:
    ar: ظفرنامه لثابت البوسنوي
    en: Zafarnamah li-Thabit al-Busnawi
    translit: Ẓafarnāmah li-Thābit al-Būsnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sabit--divan-sairi
      for:
        - name
        - author
  review:
    status: model-labelled
