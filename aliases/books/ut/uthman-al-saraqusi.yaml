- id: makharij-al-huruf-uthman-al-saraqusi
  name:
    ar: مخارج الحروف لعثمان السرقوسي
    en: Makharij al-Huruf li-Uthman al-Saraqusi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 6/263
      for:
        - name
        - author
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
  review:
    status: model-labelled
