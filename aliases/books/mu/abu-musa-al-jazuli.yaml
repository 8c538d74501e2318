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
      editor: شعبان عبد الوهاب محمد
      publisher: مطبعة أم القرى
  ids:
    openiti: 0607AbuMusaJazuli.MuqaddimaFiNahw
  sources:
    - work: kahhala
      at: 8/27
      for:
        - author
  review:
    status: model-labelled
