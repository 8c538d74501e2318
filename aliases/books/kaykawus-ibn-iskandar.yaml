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
  review:
    status: model-labelled
