- id: al-musnad-al-sahih-al-hasan
  name:
    ar: المسند الصحيح الحسن
    en: al-Musnad al-Sahih al-Hasan
    translit: al-Musnad al-ṣaḥīḥ al-ḥasan
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/482
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-maram
  name:
    ar: تيسير المرام في شرح عمدة الأحكام
    en: Taysir al-Maram fi Sharh Umdat al-Ahkam
    translit: Taysīr al-marām fī sharḥ ʻUmdat al-aḥkām
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: hadiyya
      at: 2/170
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
    - work: kahhala
      at: 9/16
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hatib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-mustawfiz-al-mustajaz
  name:
    ar: عجالة المستوفز المستجاز
    en: Ujalat al-Mustawfiz al-Mustajaz
    translit: ʻUjālat al-mustawfiz al-mustajāz
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/170
      for:
        - name
        - author
    - work: idah
      at: 2/93
      for:
        - name
        - author
    - work: kahhala
      at: 9/16
      for:
        - author
    - work: tdv
      at: ibn-merzuk-el-hatib
      for:
        - name
        - author
  review:
    status: model-labelled
