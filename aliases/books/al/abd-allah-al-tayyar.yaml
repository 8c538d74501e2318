- id: al-fiqh-al-muyassar-al-tayyar
  name:
    ar: الفقه الميسر
    en: al-Fiqh al-Muyassar
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 5913
      publisher: دار مدار الوطن
      place: الرياض
      volumes: 13
  note: Written with Abd Allah al-Mutlaq and Muhammad al-Musa.
  review:
    status: model-labelled

- id: al-salat-wasf-mufassal
  name:
    ar: الصلاة وصف مفصل للصلاة بمقدماتها
    en: al-Salat Wasf Mufassal
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 7662
      publisher: دار مدار الوطن
      year: 1425
  review:
    status: model-labelled

- id: tawjih-wa-tanbih-ila-huwat-al-sayd
  name:
    ar: توجيه وتنبيه إلى هواة الصيد ومحبيه
    en: Tawjih wa-Tanbih ila Huwat al-Sayd
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11124
      publisher: دار المتعلم
      year: 1424/2003
  review:
    status: model-labelled

- id: kayfa-tatakhallas-min-al-sihr
  name:
    ar: كيف تتخلص من السحر
    en: Kayfa Tatakhallas min al-Sihr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11357
      publisher: دار المتعلم
      place: الزلفي
      year: 1424/2003
  review:
    status: model-labelled

- id: wabl-al-ghamama-fi-sharh-umdat-al-fiqh
  name:
    ar: وبل الغمامة في شرح عمدة الفقه لابن قدامة
    en: Wabl al-Ghamama fi Sharh Umdat al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 1
  aliases:
    short-title:
      - وبل الغمامة
  editions:
    - shamela: 145206
      publisher: دار الوطن
      place: الرياض
      year: 1429-1432
      volumes: 8
  relations:
    commentary-on:
      - umdat-al-fiqh
  review:
    status: model-labelled
