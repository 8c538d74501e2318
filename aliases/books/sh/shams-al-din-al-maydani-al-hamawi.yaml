- id: zahr-al-banat-al-maghrusa
  name:
    ar: زهر البانات المغروسة في فضل نيل مصر المحروسة
    en: Zahr al-Banat al-Maghrusa fi Fadl Nil Misr al-Mahrusa
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/311
      for:
        - name
        - author
    - work: hadiyya
      at: 2/274
      for:
        - author
      says:
        name: زهر البانات المغروسة في فضل نيل المحروسة
    - work: idah
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled
