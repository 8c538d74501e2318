- id: miraj-al-kamilin
  name:
    ar: معراج الكاملين
    en: Mi'raj al-Kamilin
    translit: Miʻrāj al-kāmilīn
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: tdv
      at: bedri-i-kesmiri
      for:
        - name
        - author
  review:
    status: model-labelled
