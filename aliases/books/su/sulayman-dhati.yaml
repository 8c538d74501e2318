- id: diwan-sulayman-dhati
  name:
    ar: ديوان سليمان ذاتي
    en: Diwan Sulayman Dhati
    translit: Dīwān Sulaymān Dhātī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: suleyman-zati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawanih-al-nawadir
  name:
    ar: سوانح النوادر في معرفة العناصر
    en: Sawanih al-Nawadir fi Ma'rifat al-Anasir
    translit: Sawāniḥ al-nawādir fī maʻrifat al-ʻanāṣir
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: tdv
      at: suleyman-zati
      for:
        - name
        - author
  review:
    status: model-labelled
