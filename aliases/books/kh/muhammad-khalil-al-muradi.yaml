- id: silk-al-durar
  name:
    ar: سلك الدرر في أعيان القرن الثاني عشر
    en: Silk al-Durar
    translit: Silk al-durar fī aʻyān al-qarn al-thānī ʻashar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - سلك الدرر
  editions:
    - shamela: 9607
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 1206Muradi.SilkDurar
  review:
    status: model-labelled
