- id: al-muqaddima-al-jazuliyya
  name:
    ar: المقدمة الجزولية في النحو
    en: al-Muqaddima al-Jazuliyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الجزولية
      - المقدمة الجزولية
  editions:
    - shamela: 124338
  ids:
    openiti: 0607AbuMusaJazuli.MuqaddimaFiNahw
  review:
    status: model-labelled
