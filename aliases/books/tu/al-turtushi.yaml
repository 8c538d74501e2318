- id: siraj-al-muluk
  name:
    ar: سراج الملوك
    en: Siraj al-Muluk
    translit: Sirāj al-mulūk
  genres:
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Lamp of Kings
      - A Lamp for Princes
  translations:
    - language: es
      title: Lámpara de los príncipes
  editions:
    - shamela: 1585
  ids:
    openiti: 0520IbnWalidTurtushi.SirajMuluk
  review:
    status: model-labelled

- id: al-hawadith-wa-al-bida
  name:
    ar: الحوادث والبدع
    en: al-Hawadith wa al-Bida
  genres:
    - fiqh-topics
    - creed
  prominence: 2
  editions:
    - shamela: 8590
      editor: علي بن حسن الحلبي
      publisher: دار ابن الجوزي
  ids:
    openiti: 0520IbnWalidTurtushi.Hawadith
  review:
    status: model-labelled
