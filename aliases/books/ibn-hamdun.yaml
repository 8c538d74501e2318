- id: al-tadhkira-al-hamduniyya
  name:
    ar: التذكرة الحمدونية
    en: al-Tadhkira al-Hamduniyya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10646
  review:
    status: model-labelled
