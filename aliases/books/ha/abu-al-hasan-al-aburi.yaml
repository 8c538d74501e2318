- id: manaqib-al-shafii-abu-al-hasan-al-aburi
  name:
    ar: مناقب الشافعي
    en: Manaqib al-Shafi'i
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26768
  ids:
    openiti: 0363IbnHusaynSijistani.ManaqibShafici
  review:
    status: model-labelled
