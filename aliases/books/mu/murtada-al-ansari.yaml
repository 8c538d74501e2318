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
  sources:
    - work: kahhala
      at: 12/216
      for:
        - author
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
  sources:
    - work: idah
      at: 2/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/425
      for:
        - name
        - author
  review:
    status: model-labelled
