- id: tafsir-al-manar
  name:
    ar: تفسير المنار
    en: Tafsir al-Manar
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - تفسير القرآن الحكيم
  editions:
    - shamela: 12304
  review:
    status: model-labelled

- id: majallat-al-manar
  name:
    ar: مجلة المنار
    en: Majallat al-Manar
  genres:
    - general
  prominence: 3
  editions:
    - shamela: 6947
  review:
    status: model-labelled

- id: al-wahy-al-muhammadi
  name:
    ar: الوحي المحمدي
    en: al-Wahy al-Muhammadi
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The Muhammadan Revelation
  editions:
    - shamela: 8642
  review:
    status: model-labelled
