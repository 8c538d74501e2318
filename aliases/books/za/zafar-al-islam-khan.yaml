- id: al-talmud-tarikhuhu-wa-taalimuhu
  name:
    ar: التلمود تاريخه وتعاليمه
    en: al-Talmud Tarikhuhu wa-Ta'alimuhu
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 23120
      publisher: دار النفائس
      year: 1423/2002
  review:
    status: model-labelled
