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
