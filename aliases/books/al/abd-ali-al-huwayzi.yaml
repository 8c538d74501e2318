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
  sources:
    - work: kahhala
      at: 5/265
      for:
        - author
  review:
    status: model-labelled
