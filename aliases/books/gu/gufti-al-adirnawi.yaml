- id: diwan-gufti-al-adirnawi
  name:
    ar: ديوان گفتي الأدرنوي
    en: Diwan Gufti al-Adirnawi
    translit: Dīwān Guftī al-Adirnawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: gufti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashrifat-al-shuara
  name:
    ar: تشريفات الشعراء
    en: Tashrifat al-Shu'ara
    translit: Tashrīfāt al-shuʻarāʼ
  language: ota
  genres:
    - biography
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: gufti
      for:
        - name
        - author
  review:
    status: model-labelled
