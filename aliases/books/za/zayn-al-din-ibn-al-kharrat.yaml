- id: al-maani-al-yatima-wa-al-mathani-al-rakhima
  name:
    ar: المعاني اليتيمة والمثاني الرخيمة
    en: al-Ma'ani al-Yatima wa-l-Mathani al-Rakhima
    translit: al-Maʻānī al-yatīmah wa-al-mathānī al-rakhīmah
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/530
      for:
        - author
    - work: idah
      at: 2/507
      for:
        - author
    - work: kahhala
      at: 5/175
      for:
        - name
        - author
  review:
    status: model-labelled
