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
      year: 1408/1988
      volumes: 4
  ids:
    openiti: 1206Muradi.SilkDurar
  sources:
    - work: idah
      at: 2/23
      for:
        - name
        - author
    - work: hadiyya
      at: 2/349
      for:
        - name
        - author
    - work: kahhala
      at: 9/290
      for:
        - name
        - author
    - work: zirikli
      at: المرادي
      for:
        - name
        - author
  review:
    status: model-labelled
