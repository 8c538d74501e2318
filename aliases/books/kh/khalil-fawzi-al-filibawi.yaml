- id: tawshih-al-usul
  name:
    ar: توشيح الأصول
    en: Tawshih al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/125
      for:
        - name
        - author
    - work: hadiyya
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled
