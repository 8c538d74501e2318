- id: majalis-ibn-al-qasim
  name:
    ar: مجالس ابن القاسم
    en: Majalis Ibn al-Qasim
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 96602
      editor: مصطفى باحو
  ids:
    openiti: 0191IbnQasimMisri.MajalisIbnQasim
  sources:
    - work: openiti
      at: 0191IbnQasimMisri.MajalisIbnQasim
      for:
        - author
    - work: shamela
      at: "96602"
      for:
        - name
        - author
  review:
    status: model-labelled
