- id: tashih-al-athar
  name:
    ar: تصحيح الآثار
    en: Tashih al-Athar
    translit: Taṣḥīḥ al-āthār
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/410
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: kahhala
      at: 10/64
      for:
        - name
        - author
  review:
    status: model-labelled
