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
  translations:
    - language: ru
      title: Завоевание Египта, ал-Магриба и ал-Андалуса
  editions:
    - shamela: 11404
  ids:
    openiti: 0257IbnCabdHakam.FutuhMisr
  review:
    status: model-labelled
