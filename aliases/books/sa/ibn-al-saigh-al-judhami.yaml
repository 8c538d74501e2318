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
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  relations:
    commentary-on:
      - mulhat-al-irab
  ids:
    openiti: 0720IbnSaigh.LamhaFiSharhMulha
  review:
    status: model-labelled
