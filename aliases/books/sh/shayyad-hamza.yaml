- id: dastan-i-yusuf-li-shayyad-hamza
  name:
    ar: داستان يوسف لشياد حمزة
    en: Dastan-i Yusuf li-Shayyad Hamza
    translit: Dāstān-i Yūsuf li-Shayyād Ḥamzah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyyad-hamza
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dastan-i-sultan-mahmud
  name:
    ar: داستان سلطان محمود
    en: Dastan-i Sultan Mahmud
    translit: Dāstān-i Sulṭān Maḥmūd
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: seyyad-hamza
      for:
        - name
        - author
  review:
    status: model-labelled
