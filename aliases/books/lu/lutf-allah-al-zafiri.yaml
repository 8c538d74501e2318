- id: al-manahil-al-safiya-ala-al-shafiya
  name:
    ar: المناهل الصافية على الشافية
    en: al-Manahil al-Safiya ala al-Shafiya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  sources:
    - work: kahhala
      at: 8/155
      for:
        - name
        - author
    - work: hadiyya
      at: 1/840
      for:
        - name
        - author
    - work: idah
      at: 2/564
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-ilmay-al-maani-wa-l-bayan
  name:
    ar: الإيجاز في علمي المعاني والبيان
    en: al-Ijaz fi Ilmay al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 8/155
      for:
        - name
        - author
    - work: idah
      at: 1/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wishah-ala-arus-al-afrah
  name:
    ar: الوشاح على عروس الأفراح
    en: al-Wishah ala Arus al-Afrah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/840
      for:
        - author
    - work: idah
      at: 2/709
      for:
        - author
  review:
    status: model-labelled
