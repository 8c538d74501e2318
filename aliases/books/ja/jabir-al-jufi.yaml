- id: kitab-al-fadail-jabir-al-jufi
  name:
    ar: كتاب الفضائل لجابر الجعفي
    en: Kitab al-Fada'il li-Jabir al-Ju'fi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/249
      for:
        - name
        - author
    - work: idah
      at: 2/319
      for:
        - name
        - author
  review:
    status: model-labelled
