- id: qabusnama-kaykawus-ibn-iskandar
  name:
    ar: قابوس نامه
    en: Qabusnama
    translit: Qābūsʹnāmah
  language: fa
  genres:
    - governance
    - literature
  prominence: 3
  aliases:
    english-title:
      - A Mirror for Princes
    english-gloss:
      - The Book of Qabus
  translations:
    - language: de
      title: Buch des Kabus
    - language: fr
      title: Le Cabous Namè
  sources:
    - work: hadiyya
      at: 1/839
      for:
        - name
        - author
  review:
    status: model-labelled
