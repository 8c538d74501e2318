- id: al-tadhkira-al-hamduniyya
  name:
    ar: التذكرة الحمدونية
    en: al-Tadhkira al-Hamduniyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10646
      publisher: دار صادر
  ids:
    openiti: 0562IbnHamdun.TadhkiraHamduniyya
  review:
    status: model-labelled
