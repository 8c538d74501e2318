- id: murshid-al-anam
  name:
    ar: مرشد الأنام إلى دار السلام
    en: Murshid al-Anam ila dar al-Salam
    translit: Murshid al-anām ilá dār al-salām
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/259
      for:
        - name
        - author
    - work: kahhala
      at: 11/89
      for:
        - name
        - author
    - work: tdv
      at: kurd-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
