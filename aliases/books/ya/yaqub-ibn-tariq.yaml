- id: taqti-kardajat-al-jayb
  name:
    ar: تقطيع كردجات الجيب
    en: Taqti Kardajat al-Jayb
    translit: Taqṭīʻ kardajāt al-jayb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: yakub-b-tarik
      for:
        - name
        - author
  review:
    status: model-labelled
