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
      place: بيروت
      year: 1417
  ids:
    openiti: 0562IbnHamdun.TadhkiraHamduniyya
  sources:
    - work: kahhala
      at: 9/217
      for:
        - name
        - author
  review:
    status: model-labelled
