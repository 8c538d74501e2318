- id: manaqib-al-shafii-abu-al-hasan-al-aburi
  name:
    ar: مناقب الشافعي
    en: Manaqib al-Shafi'i
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26768
      editor: جمال عزون
      publisher: الدار الأثرية
      year: 1430/2009
  ids:
    openiti: 0363IbnHusaynSijistani.ManaqibShafici
  sources:
    - work: hadiyya
      at: 2/48
      for:
        - author
    - work: kahhala
      at: 9/231
      for:
        - author
  review:
    status: model-labelled
