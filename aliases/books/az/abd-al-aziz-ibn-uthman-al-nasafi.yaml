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

- id: al-munqidh-min-al-zalal-fi-masail-al-jadal
  name:
    ar: المنقذ من الزلل في مسائل الجدل
    en: al-Munqidh min al-Zalal fi Masa'il al-Jadal
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/252
      for:
        - name
        - author
    - work: kashf
      at: 2/1869
      for:
        - name
        - author
  review:
    status: model-labelled
