- id: futuh-misr
  name:
    ar: فتوح مصر والمغرب
    en: Futuh Misr wa al-Maghrib
    translit: Futūḥ Miṣr wa-al-Maghrib
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - فتوح مصر
    popular-name:
      - فتوح مصر وأخبارها
    english-title:
      - The History of the Conquest of Egypt, North Africa and Spain
    english-gloss:
      - The Conquest of Egypt, North Africa and Spain
      - The Conquest of Egypt and the Maghrib
  translations:
    - language: ru
      title: Завоевание Египта, ал-Магриба и ал-Андалуса
    - language: fr
      title: Conquête de l'Afrique du Nord et de l'Espagne
  editions:
    - shamela: 11404
  ids:
    openiti: 0257IbnCabdHakam.FutuhMisr
  review:
    status: model-labelled
