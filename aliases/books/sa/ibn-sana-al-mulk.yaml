- id: dar-al-tiraz
  name:
    ar: دار الطراز في عمل الموشحات
    en: Dar al-Tiraz
  genres:
    - poetry
    - prosody
  prominence: 2
  aliases:
    short-title:
      - دار الطراز
  editions:
    - shamela: 23119
      publisher: دار الفكر
  ids:
    openiti: 0608IbnSanaMulk.DarTiraz
  review:
    status: model-labelled
