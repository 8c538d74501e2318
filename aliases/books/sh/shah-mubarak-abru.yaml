- id: divan-i-abru
  name:
    ar: ديوان آبرو
    en: Divan-i Abru
    translit: Dīvān-i Ābrū
  language: ur
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: necmeddin-sah-mubarek
      for:
        - name
        - author
  review:
    status: model-labelled
