- id: tafsir-hud-ibn-muhakkam
  name:
    ar: تفسير هود بن محكم
    en: Tafsir Hud ibn Muhakkam
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير كتاب الله العزيز
  review:
    status: model-labelled
