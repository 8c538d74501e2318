- id: al-durar-al-mafakhir
  name:
    ar: الدرر المفاخر في أخبار العرب الأواخر
    en: al-Durar al-Mafakhir
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 410
  ids:
    openiti: 1246IbnHamadBassam.DurarMafakhir
  sources:
    - work: kahhala
      at: 9/268
      for:
        - name
        - author
  review:
    status: model-labelled
