- id: kifayat-al-usul
  name:
    ar: كفاية الأصول
    en: Kifayat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 3
  review:
    status: model-labelled
