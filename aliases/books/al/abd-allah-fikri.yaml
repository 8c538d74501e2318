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
  sources:
    - work: idah
      at: 2/660
      for:
        - name
        - author
    - work: kahhala
      at: 6/102
      for:
        - name
        - author
  review:
    status: model-labelled
