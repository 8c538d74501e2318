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
        - name
        - author
    - work: kahhala
      at: 13/348
      for:
        - name
        - author
  review:
    status: model-labelled
