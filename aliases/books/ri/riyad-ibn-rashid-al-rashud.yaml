- id: al-tawarruq-al-masrifi
  name:
    ar: التورق المصرفي
    en: al-Tawarruq al-Masrifi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17804
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1434/2013
  review:
    status: model-labelled
