- id: qawanin-al-usul
  name:
    ar: قوانين الأصول
    en: Qawanin al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - القوانين المحكمة
  sources:
    - work: kahhala
      at: 8/116
      for:
        - author
  review:
    status: model-labelled

- id: ghanaim-al-ayyam
  name:
    ar: غنائم الأيام
    en: Ghana'im al-Ayyam
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 8/116
      for:
        - author
  review:
    status: model-labelled
