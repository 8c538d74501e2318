- id: husn-al-sani
  name:
    ar: حسن الصنيع في علم المعاني والبيان والبديع
    en: Husn al-Sani fi Ilm al-Ma'ani wa-l-Bayan wa-l-Badi
    translit: Ḥusn al-ṣanīʻ fī ʻilm al-maʻānī wa-al-bayān wa-al-badīʻ
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/392
      for:
        - name
        - author
    - work: kahhala
      at: 9/184
      for:
        - name
        - author
  review:
    status: model-labelled
