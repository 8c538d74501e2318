- id: tadhkirat-al-kuttab-fi-ilm-al-hisab
  name:
    ar: تذكرة الكتاب في علم الحساب
    en: Tadhkirat al-Kuttab fi Ilm al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/111
      for:
        - name
        - author
  review:
    status: model-labelled
