- id: bughyat-al-albab
  name:
    ar: بغية الألباب في شرح غنية الطلاب في علم الحساب
    en: Bughyat al-Albab fi Sharh Ghunyat al-Tullab fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/354
      for:
        - name
        - author
  review:
    status: model-labelled
