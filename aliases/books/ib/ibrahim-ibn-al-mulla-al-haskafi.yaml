- id: inash-al-ruh-bi-maathir-nasuh
  name:
    ar: إنعاش الروح بمآثر نصوح
    en: In'ash al-Ruh bi-Ma'athir Nasuh
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 1/183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-basira-wa-tamir-al-sarira
  name:
    ar: تنوير البصيرة وتعمير السريرة بالأدعية المأثورة
    en: Tanwir al-Basira wa-Ta'mir al-Sarira bi-l-Ad'iya al-Ma'thura
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 1/501
      for:
        - name
        - author
  review:
    status: model-labelled

- id: halbat-al-mufadala-wa-hilyat-al-munadala
  name:
    ar: حلبة المفاضلة وحلية المناضلة في المطارحة والمراسلة
    en: Halbat al-Mufadala wa-Hilyat al-Munadala fi al-Mutaraha wa-l-Murasala
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 1/687
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mustawfa-al-nasr-fi-fatawa-ulama-al-asr
  name:
    ar: مستوفى النصر في فتاوى علماء العصر
    en: Mustawfa al-Nasr fi Fatawa Ulama al-Asr
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kashf
      at: 2/1676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-niqab-an-ghunyat-al-irab
  name:
    ar: كشف النقاب عن غنية الإعراب
    en: Kashf al-Niqab an Ghunyat al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/6
      for:
        - name
        - author
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
  review:
    status: model-labelled
