- id: manhaj-al-imam-taj-al-din-al-subki-fi-usul-al-fiqh
  name:
    ar: منهج الإمام تاج الدين السبكي في أصول الفقه
    en: Manhaj al-Imam Taj al-Din al-Subki fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 35356
      year: 2002 CE
  review:
    status: model-labelled
