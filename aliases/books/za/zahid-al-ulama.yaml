- id: kitab-fima-yajib
  name:
    ar: كتاب فيما يجب على المتعلمين لصناعة الطب
    en: Kitab fima Yajib ala al-Muta'allimin li-Sina'at al-Tibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amrad-al-ayn-wa-mudawatuha
  name:
    ar: أمراض العين ومداواتها
    en: Amrad al-Ayn wa-Mudawatuha
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-wa-l-masail-wa-l-jawabat
  name:
    ar: الفصول والمسائل والجوابات
    en: al-Fusul wa-l-Masa'il wa-l-Jawabat
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/473
      for:
        - name
        - author
  review:
    status: model-labelled
