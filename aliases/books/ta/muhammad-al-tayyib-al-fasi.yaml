- id: miftah-al-wusul-ila-ilm-al-usul
  name:
    ar: مفتاح الوصول إلى علم الأصول في شرح خلاصة الأصول
    en: Miftah al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 177
  review:
    status: model-labelled
