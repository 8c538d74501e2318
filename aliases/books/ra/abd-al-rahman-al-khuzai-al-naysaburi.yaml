- id: safinat-al-najat-fi-manaqib-ahl-al-bayt
  name:
    ar: سفينة النجاة في مناقب أهل البيت
    en: Safinat al-Najat fi Manaqib Ahl al-Bayt
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/117
      for:
        - name
        - author
    - work: hadiyya
      at: 1/518
      for:
        - name
        - author
    - work: idah
      at: 2/19
      for:
        - name
        - author
  review:
    status: model-labelled
