- id: nafh-al-tib
  name:
    ar: نفح الطيب من غصن الأندلس الرطيب
    en: Nafh al-Tib
    translit: Nafḥ al-ṭīb min ghuṣn al-Andalus al-raṭīb
  genres:
    - history
    - literature
  prominence: 4
  aliases:
    short-title:
      - نفح الطيب
    english-title:
      - The History of the Mohammedan Dynasties in Spain
    english-gloss:
      - The Breath of Perfume
      - The Breath of Perfume from the Branch of Flourishing al-Andalus
  translations:
    - language: fr
      title: Analectes sur l'histoire et la littérature des Arabes d'Espagne
  editions:
    - shamela: 1002
      editor: إحسان عباس
      publisher: دار صادر
  ids:
    openiti: 1041Maqqari.NafhTib
  review:
    status: model-labelled

- id: azhar-al-riyad
  name:
    ar: أزهار الرياض في أخبار القاضي عياض
    en: Azhar al-Riyad
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أزهار الرياض
  editions:
    - shamela: 26350
      publisher: مطبعة لجنة التأليف والترجمة والنشر
  ids:
    openiti: 1041Maqqari.AzharRiyad
  review:
    status: model-labelled
