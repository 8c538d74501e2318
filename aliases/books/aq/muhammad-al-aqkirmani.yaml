- id: iklil-al-tarajim
  name:
    ar: إكليل التراجم
    en: Iklil al-Tarajim
    translit: Iklīl al-tarājim
  language: ota
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: akkirmani
      for:
        - name
        - author
  review:
    status: model-labelled
