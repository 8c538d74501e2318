- id: al-tafri-ibn-al-jallab
  name:
    ar: التفريع في فقه الإمام مالك بن أنس
    en: al-Tafri
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - التفريع
  editions:
    - shamela: 14590
  ids:
    openiti: 0378IbnJallab.Tafric
  review:
    status: model-labelled
