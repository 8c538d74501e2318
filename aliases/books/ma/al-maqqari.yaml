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
      place: بيروت
      volumes: 8
    - editor: Reinhart Dozy and others
      publisher: Brill
      place: Leiden
      year: 1855-1861 CE
      volumes: 2
  ids:
    openiti: 1041Maqqari.NafhTib
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 2/78
      for:
        - author
    - work: fihrist
      at: work_642
      for:
        - name
        - author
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
      editor: مصطفى السقا وإبراهيم الإبياري وعبد الحفيظ شلبي
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      year: 1358/1939
  ids:
    openiti: 1041Maqqari.AzharRiyad
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled
