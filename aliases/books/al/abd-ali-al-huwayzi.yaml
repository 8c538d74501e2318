- id: tafsir-nur-al-thaqalayn
  name:
    ar: تفسير نور الثقلين
    en: Tafsir Nur al-Thaqalayn
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - نور الثقلين
  review:
    status: model-labelled
