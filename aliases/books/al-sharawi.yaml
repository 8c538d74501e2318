- id: tafsir-al-sharawi
  name:
    ar: تفسير الشعراوي
    en: Tafsir al-Sha'rawi
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - خواطر الشعراوي
  editions:
    - shamela: 1083
  review:
    status: model-labelled
