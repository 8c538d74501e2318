- id: jawharat-al-tawhid
  name:
    ar: جوهرة التوحيد
    en: Jawharat al-Tawhid
    translit: Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الجوهرة
    english-gloss:
      - The Jewel of Divine Unity
      - The Pearl of Monotheism
      - The Gem of Monotheism
  translations:
    - language: fr
      title: "La Djaouhara: traité de théologie"
  review:
    status: model-labelled

- id: bahjat-al-mahafil-wa-ajmal-al-wasail
  name:
    ar: بهجة المحافل وأجمل الوسائل بالتعريف برواة الشمائل
    en: Bahjat al-Mahafil wa-Ajmal al-Wasa'il
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96239
  relations:
    study-of:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 1041BurhanDinMaliki.BahjaMahafil
  review:
    status: model-labelled
