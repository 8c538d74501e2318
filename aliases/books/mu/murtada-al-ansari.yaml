- id: al-makasib-al-ansari
  name:
    ar: المكاسب
    en: al-Makasib
    translit: al-Makāsib
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 1281MurtadaAnsari.Makasib
  review:
    status: model-labelled

- id: faraid-al-usul
  name:
    ar: فرائد الأصول
    en: Fara'id al-Usul
    translit: Farāʼid al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - رسائل الشيخ الأنصاري
  ids:
    openiti: 1281MurtadaAnsari.FaraidUsul
  review:
    status: model-labelled
