- id: bughyat-al-ruwwad
  name:
    ar: بغية الرواد
    en: Bughyat al-Ruwwad
    translit: Bughyat al-ruwwād
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/527
      for:
        - name
        - author
    - work: idah
      at: 1/187
      for:
        - name
        - author
    - work: kahhala
      at: 13/228
      for:
        - name
        - author
  review:
    status: model-labelled
