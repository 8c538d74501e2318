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
  review:
    status: model-labelled
