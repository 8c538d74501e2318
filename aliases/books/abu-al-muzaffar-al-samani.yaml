- id: tafsir-al-samani
  name:
    ar: تفسير السمعاني
    en: Tafsir al-Sam'ani
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 8320
  review:
    status: model-labelled

- id: qawati-al-adilla
  name:
    ar: قواطع الأدلة في الأصول
    en: Qawati al-Adilla
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - قواطع الأدلة
  editions:
    - shamela: 12049
  review:
    status: model-labelled
