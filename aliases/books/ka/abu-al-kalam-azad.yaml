- id: tarjuman-al-quran
  name:
    ar: ترجمان القرآن
    en: Tarjuman al-Quran
  language: ur
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: ghubar-i-khatir
  name:
    ar: غبار خاطر
    en: Ghubar-i Khatir
  language: ur
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Sallies of Mind
  review:
    status: model-labelled
