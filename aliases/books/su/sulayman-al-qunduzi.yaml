- id: yanabi-al-mawadda
  name:
    ar: ينابيع المودة لذوي القربى
    en: Yanabi al-Mawadda li-Dhawi al-Qurba
    translit: Yanābīʻ al-mawaddah li-dhawī al-qurbá
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/408
      for:
        - name
        - author
    - work: idah
      at: 2/731
      for:
        - name
        - author
    - work: kahhala
      at: 4/252
      for:
        - name
        - author
  review:
    status: model-labelled
