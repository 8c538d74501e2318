- id: faraid-awaid-jabriyya
  name:
    ar: فرائد عوائد جبرية
    en: Fara'id Awa'id Jabriyya
    translit: Farāʼid ʻawāʼid jabrīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/337
      for:
        - author
    - work: kahhala
      at: 9/265
      for:
        - name
        - author
    - work: tdv
      at: hifni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anfas-nafais-al-durar
  name:
    ar: أنفس نفائس الدرر
    en: Anfas Nafa'is al-Durar
    translit: Anfas nafāʼis al-durar
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/337
      for:
        - name
        - author
    - work: idah
      at: 1/135
      for:
        - name
        - author
    - work: tdv
      at: hifni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamara-al-bahiyya
  name:
    ar: الثمرة البهية في أسماء الصحابة البدرية
    en: al-Thamara al-Bahiyya fi Asma al-Sahaba al-Badriyya
    translit: al-Thamarah al-bahīyah fī asmāʼ al-ṣaḥābah al-Badrīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/337
      for:
        - name
        - author
    - work: idah
      at: 1/347
      for:
        - name
        - author
    - work: tdv
      at: hifni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-ushmuni-muhammad-ibn-salim-al-hifni
  name:
    ar: حاشية على شرح الأشموني لمحمد بن سالم الحفني
    en: Hashiya ala Sharh al-Ushmuni li-Muhammad ibn Salim al-Hifni
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-ushmuni
  sources:
    - work: kahhala
      at: 10/15
      for:
        - name
        - author
    - work: hadiyya
      at: 2/337
      for:
        - name
        - author
    - work: tdv
      at: hifni
      for:
        - name
        - author
  review:
    status: model-labelled
