- id: tarikh-bayhaq
  name:
    ar: تاريخ بيهق
    en: Tarikh Bayhaq
  language: fa
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 11758
      publisher: دار اقرأ
      place: دمشق
      year: 1425
  note: Written in Persian; Shamela's row is an Arabic translation.
  sources:
    - work: kashf
      at: 1/289
      for:
        - name
        - author
    - work: hadiyya
      at: 1/699
      for:
        - name
        - author
    - work: zirikli
      at: البيهقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatimmat-siwan-al-hikma
  name:
    ar: تتمة صوان الحكمة
    en: Tatimmat Siwan al-Hikma
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - تاريخ حكماء الإسلام
  editions:
    - shamela: 273
  ids:
    openiti: 0565IbnFunduqBayhaqi.TatimmatSiwanHikma
  sources:
    - work: kahhala
      at: 7/96
      for:
        - name
        - author
    - work: zirikli
      at: البيهقي
      for:
        - author
  review:
    status: model-labelled

- id: lubab-al-ansab-wa-al-alqab-wa-al-aqab
  name:
    ar: لباب الأنساب والألقاب والأعقاب
    en: Lubab al-Ansab wa-l-Alqab wa-l-A'qab
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - لباب الأنساب
  editions:
    - shamela: 355
  ids:
    openiti: 0565IbnFunduqBayhaqi.LubabAnsab
  sources:
    - work: hadiyya
      at: 1/700
      for:
        - author
  review:
    status: model-labelled
