- id: wafa-al-wafa
  name:
    ar: وفاء الوفاء بأخبار دار المصطفى
    en: Wafa al-Wafa
    translit: Wafāʼ al-wafāʼ bi-akhbār dār al-Muṣṭafá
  genres:
    - history
    - geography
  prominence: 3
  aliases:
    short-title:
      - وفاء الوفاء
  editions:
    - shamela: 23695
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419
      volumes: 4
  ids:
    openiti: 0911Samhudi.WafaWafa
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - author
    - work: fihrist
      at: work_20832
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-wafa
  name:
    ar: خلاصة الوفا بأخبار دار المصطفى
    en: Khulasat al-Wafa
  role: abridger
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - خلاصة الوفا
  editions:
    - shamela: 31372
      editor: محمد الأمين محمد محمود أحمد الجكني
  relations:
    abridgement-of:
      - wafa-al-wafa
  ids:
    openiti: 0911Samhudi.KhulasatWafa
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - name
        - author
    - work: kahhala
      at: 7/129
      for:
        - author
    - work: fihrist
      at: work_814
      for:
        - author
  review:
    status: model-labelled

- id: al-maqalat-al-musfira
  name:
    ar: المقالات المسفرة عن دلائل المغفرة
    en: al-Maqalat al-Musfira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17090
      publisher: مجلة آفاق الثقافة والتراث
      year: 1427
  ids:
    openiti: 0911Samhudi.MaqalatMusfira
  sources:
    - work: openiti
      at: 0911Samhudi.MaqalatMusfira
      for:
        - author
    - work: shamela
      at: "17090"
      for:
        - name
        - author
  review:
    status: model-labelled
