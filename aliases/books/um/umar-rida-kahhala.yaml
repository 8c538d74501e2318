- id: mujam-al-muallifin
  name:
    ar: معجم المؤلفين
    en: Mu'jam al-Mu'allifin
    translit: Muʻjam al-muʼallifīn
  genres:
    - biography
    - bibliography
  prominence: 3
  aliases:
    english-gloss:
      - Dictionary of Authors
  editions:
    - shamela: 3901
      publisher: المكتبة العربية
      place: دمشق
      volumes: 15
  ids:
    openiti: 1408CumarKahhala.MucjamMuallifin
  review:
    status: model-labelled

- id: mujam-qabail-al-arab
  name:
    ar: معجم قبائل العرب القديمة والحديثة
    en: Mu'jam Qaba'il al-Arab
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - معجم قبائل العرب
  editions:
    - shamela: 12402
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1414/1994
      volumes: 5
  ids:
    openiti: 1408CumarKahhala.MucjamQabail
  review:
    status: model-labelled

- id: al-mustadrak-ala-mujam-al-muallifin
  name:
    ar: المستدرك على معجم المؤلفين
    en: al-Mustadrak ala Mu'jam al-Mu'allifin
    translit: al-Mustadrak ʻalá Muʻjam al-muʼallifīn
  genres:
    - bibliography
  prominence: 2
  relations:
    continuation-of:
      - mujam-al-muallifin
  sources:
    - work: tdv
      at: kehhale-omer-riza
      for:
        - name
        - author
  review:
    status: model-labelled
