- id: tashil-mirqat-al-wusul-ila-ilm-al-usul
  name:
    ar: تسهيل مرقاة الوصول إلى علم الأصول
    en: Tashil Mirqat al-Wusul ila Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/260
      for:
        - name
        - author
    - work: hadiyya
      at: 1/657
      for:
        - name
        - author
    - work: idah
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled
