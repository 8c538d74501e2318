- id: al-filaha-al-nabatiyya
  name:
    ar: الفلاحة النبطية
    en: al-Filaha al-Nabatiyya
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Nabataean Agriculture
  review:
    status: model-labelled

- id: shawq-al-mustaham
  name:
    ar: شوق المستهام في معرفة رموز الأقلام
    en: Shawq al-Mustaham fi Ma'rifat Rumuz al-Aqlam
    translit: Shawq al-mustahām fī maʻrifat rumūz al-aqlām
  attribution: disputed
  attribution_note: Its ascription to Ibn Wahshiyya is doubted.
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/55
      for:
        - name
        - author
    - work: idah
      at: 2/59
      for:
        - name
        - author
    - work: kahhala
      at: 2/23
      for:
        - name
        - author
  review:
    status: model-labelled
