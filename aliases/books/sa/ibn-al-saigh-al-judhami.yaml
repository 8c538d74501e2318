- id: al-lamha-fi-sharh-al-mulha
  name:
    ar: اللمحة في شرح الملحة
    en: al-Lamha fi Sharh al-Mulha
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 7341
      editor: إبراهيم بن سالم الصاعدي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
      volumes: 2
  relations:
    commentary-on:
      - mulhat-al-irab
  ids:
    openiti: 0720IbnSaigh.LamhaFiSharhMulha
  sources:
    - work: hadiyya
      at: 2/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqama-al-shihabiyya
  name:
    ar: المقامة الشهابية
    en: al-Maqama al-Shihabiyya
    translit: al-Maqāmah al-Shihābīyah
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1785
      for:
        - author
      says:
        name: المقامات الشهابية
    - work: hadiyya
      at: 2/145
      for:
        - name
        - author
    - work: kahhala
      at: 9/192
      for:
        - name
        - author
  review:
    status: model-labelled
