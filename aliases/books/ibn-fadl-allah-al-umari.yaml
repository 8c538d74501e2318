- id: masalik-al-absar
  name:
    ar: مسالك الأبصار في ممالك الأمصار
    en: Masalik al-Absar
  genres:
    - geography
    - history
  prominence: 3
  aliases:
    short-title:
      - مسالك الأبصار
  editions:
    - shamela: 11790
  review:
    status: model-labelled
