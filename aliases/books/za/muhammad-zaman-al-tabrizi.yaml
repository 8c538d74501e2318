- id: faraid-al-fawaid-fi-ahwal-al-madaris-wa-l-masajid
  name:
    ar: فرائد الفوائد في أحوال المدارس والمساجد
    en: Fara'id al-Fawa'id fi Ahwal al-Madaris wa-l-Masajid
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/10
      for:
        - name
        - author
    - work: idah
      at: 2/183
      for:
        - name
        - author
  review:
    status: model-labelled
