- id: nuzhat-al-aynayn
  name:
    ar: نزهة العينين في زكاة المعدنين
    en: Nuzhat al-Aynayn fi Zakat al-Ma'dinayn
    translit: Nuzhat al-ʻaynayn fī zakāt al-maʻdinayn
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: idah
      at: 2/640
      for:
        - name
        - author
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasamat-al-fayhiyya
  name:
    ar: النسمات الفيحية على الرسالة الفتحية
    en: al-Nasamat al-Fayhiyya ala al-Risala al-Fathiyya
    translit: al-Nasamāt al-fayḥīyah ʻalá al-Risālah al-fatḥīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-muriba
  name:
    ar: الأقوال المعربة عن أحوال الأشربة
    en: al-Aqwal al-Mu'riba an Ahwal al-Ashriba
    translit: al-Aqwāl al-muʻribah ʻan aḥwāl al-ashribah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/300
      for:
        - name
        - author
    - work: kahhala
      at: 3/193
      for:
        - name
        - author
    - work: tdv
      at: ceberti-hasan-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
