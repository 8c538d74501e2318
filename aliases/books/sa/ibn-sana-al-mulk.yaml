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
      volumes: 1
  ids:
    openiti: 0608IbnSanaMulk.DarTiraz
  sources:
    - work: kahhala
      at: 13/135
      for:
        - author
  review:
    status: model-labelled
