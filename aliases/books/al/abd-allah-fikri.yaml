- id: nazm-al-laal-fi-al-hikam-wa-al-amthal
  name:
    ar: نظم اللآل في الحكم والأمثال
    en: Nazm al-La'al fi al-Hikam wa-l-Amthal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5385
  ids:
    openiti: 1306FikriBasha.NazmLaal
  review:
    status: model-labelled
