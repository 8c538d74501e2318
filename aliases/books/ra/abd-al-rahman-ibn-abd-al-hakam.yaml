- id: futuh-misr
  name:
    ar: فتوح مصر والمغرب
    en: Futuh Misr wa-l-Maghrib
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
      publisher: مكتبة الثقافة الدينية
      year: 1415
  ids:
    openiti: 0257IbnCabdHakam.FutuhMisr
  sources:
    - work: kashf
      at: 2/1240
      for:
        - name
        - author
    - work: hadiyya
      at: 1/512
      for:
        - name
        - author
    - work: kahhala
      at: 5/150
      for:
        - author
    - work: zirikli
      at: ابن عبد الحكم
      for:
        - name
        - author
  review:
    status: model-labelled
