- id: al-fawaid-wa-al-akhbar-ibn-hamakan
  name:
    ar: الفوائد والأخبار
    en: al-Fawa'id wa-l-Akhbar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26505
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1422/2001
  ids:
    openiti: 0405IbnHusaynHamadhani.FawaidWaAkhbar
  sources:
    - work: openiti
      at: 0405IbnHusaynHamadhani.FawaidWaAkhbar
      for:
        - author
    - work: shamela
      at: "26505"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-al-nafis
  name:
    ar: الواضح النفيس في مناقب الإمام محمد بن إدريس
    en: al-Wadih al-Nafis fi Manaqib al-Imam Muhammad ibn Idris
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/274
      for:
        - name
        - author
    - work: idah
      at: 2/700
      for:
        - name
        - author
  review:
    status: model-labelled
