- id: taqwim-al-nadim-wa-uqba-al-naim-al-muqim
  name:
    ar: تقويم النديم وعقبى النعيم المقيم
    en: Taqwim al-Nadim wa-Uqba al-Na'im al-Muqim
    translit: Taqwīm al-nadīm wa-ʻuqbá al-naʻīm al-muqīm
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/470
      for:
        - name
        - author
    - work: kahhala
      at: 13/331
      for:
        - author
  review:
    status: model-labelled
