- id: kifayat-al-fuhul
  name:
    ar: كفاية الفحول في علم الأصول
    en: Kifayat al-Fuhul fi Ilm al-Usul
    translit: Kifāyat al-fuḥūl fī ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1497
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - name
        - author
    - work: kahhala
      at: 5/252
      for:
        - name
        - author
  review:
    status: model-labelled
