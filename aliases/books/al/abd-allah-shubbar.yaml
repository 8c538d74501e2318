- id: tafsir-shubbar
  name:
    ar: تفسير شبر
    en: Tafsir Shubbar
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: haqq-al-yaqin-fi-marifat-usul-al-din
  name:
    ar: حق اليقين في معرفة أصول الدين
    en: Haqq al-Yaqin fi Ma'rifat Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 6/118
      for:
        - author
  review:
    status: model-labelled
