- id: nafais-al-majalis-li-al-mustari
  name:
    ar: نفائس المجالس للموستاري
    en: Nafa'is al-Majalis li-l-Mustari
    translit: Nafāʼis al-majālis lil-Mūstārī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/443
      for:
        - name
        - author
    - work: kahhala
      at: 12/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-husul-ala-mirat-al-usul
  name:
    ar: مفتاح الحصول على مرآة الأصول
    en: Miftah al-Husul ala Mir'at al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    gloss-on:
      - mirat-al-usul
  sources:
    - work: kahhala
      at: 12/291
      for:
        - name
        - author
    - work: idah
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled
