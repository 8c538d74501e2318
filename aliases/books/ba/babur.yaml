- id: baburnama
  name:
    ar: بابر نامه
    en: Baburnama
    translit: Bābur nāmah
  genres:
    - history
    - biography
  prominence: 3
  aliases:
    popular-name:
      - تزك بابري
    english-title:
      - Memoirs of Babur
    english-gloss:
      - The Book of Babur
  translations:
    - language: fr
      title: Le Livre de Babur
    - language: ru
      title: Бабур-наме
    - language: ur
      title: تزک بابری
  review:
    status: model-labelled
