- id: al-mustasrikhin-bi-allah-taala-inda-nuzul-al-bala
  name:
    ar: المستصرخين بالله تعالى عند نزول البلاء
    en: al-Mustasrikhin bi-Allah Ta'ala inda Nuzul al-Bala
    translit: al-Mustaṣrikhīn bi-Allāh taʻālá ʻinda nuzūl al-balāʼ
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/572
      for:
        - author
      says:
        name: كتاب المستصرخين بالله عند نزول البلاء
    - work: kahhala
      at: 13/348
      for:
        - author
      says:
        name: كتاب المستصرخين بالله عند نزول البلاء
  review:
    status: model-labelled

- id: al-ibtihaj-bi-mahabbat-allah
  name:
    ar: الابتهاج بمحبة الله
    en: al-Ibtihaj bi-Mahabbat Allah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 13/348
      for:
        - author
    - work: hadiyya
      at: 2/572
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasalli-an-al-dunya-bi-tamil-khayr-al-akhira
  name:
    ar: التسلي عن الدنيا بتأميل خير الآخرة
    en: al-Tasalli an al-Dunya bi-Ta'mil Khayr al-Akhira
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/572
      for:
        - name
        - author
    - work: idah
      at: 1/287
      for:
        - name
        - author
  review:
    status: model-labelled
