- id: mufarrij-al-kurub
  name:
    ar: مفرج الكروب في أخبار بني أيوب
    en: Mufarrij al-Kurub
    translit: Mufarrij al-kurūb fī akhbār Banī Ayyūb
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - مفرج الكروب
    english-gloss:
      - The Dispeller of Anxieties in the History of the Ayyubids
  editions:
    - shamela: 16362
  ids:
    openiti: 0697IbnWasil.MufarrijKurub
  review:
    status: model-labelled
