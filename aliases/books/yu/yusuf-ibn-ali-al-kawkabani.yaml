- id: tawq-al-sadih-al-mufassal
  name:
    ar: طوق الصادح المفصل بجواهر البيان الواضح
    en: Tawq al-Sadih al-Mufassal bi-Jawahir al-Bayan al-Wadih
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/319
      for:
        - name
        - author
    - work: hadiyya
      at: 2/567
      for:
        - author
  review:
    status: model-labelled

- id: sawanih-fikr-al-afham-wa-bawarih-fiqar-al-aqlam
  name:
    ar: سوانح فكر الأفهام وبوارح فقر الأقلام
    en: Sawanih Fikr al-Afham wa-Bawarih Fiqar al-Aqlam
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/319
      for:
        - name
        - author
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
  review:
    status: model-labelled
