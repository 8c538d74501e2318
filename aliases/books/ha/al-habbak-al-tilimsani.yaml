- id: bughyat-al-tullab-fi-ilm-al-asturlab
  name:
    ar: بغية الطلاب في علم الأسطرلاب
    en: Bughyat al-Tullab fi Ilm al-Asturlab
    translit: Bughyat al-ṭullāb fī ʻilm al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/203
      for:
        - name
        - author
    - work: kahhala
      at: 9/27
      for:
        - name
        - author
  review:
    status: model-labelled
