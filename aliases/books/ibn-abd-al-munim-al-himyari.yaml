- id: al-rawd-al-mitar
  name:
    ar: الروض المعطار في خبر الأقطار
    en: al-Rawd al-Mi'tar
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - الروض المعطار
  editions:
    - shamela: 1043
  review:
    status: model-labelled
