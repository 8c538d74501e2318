- id: al-afdaliyyat-ali-ibn-munjib-ibn-al-sayrafi
  name:
    ar: الأفضليات
    en: al-Afdaliyyat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5432
  ids:
    openiti: 0542IbnMunjibTajRiyasaIbnSayrafi.Afdaliyyat
  sources:
    - work: openiti
      at: 0542IbnMunjibTajRiyasaIbnSayrafi.Afdaliyyat
      for:
        - author
    - work: shamela
      at: "5432"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-min-shir-shuara-al-andalus
  name:
    ar: المختار من شعر شعراء الأندلس
    en: al-Mukhtar min Shi'r Shu'ara al-Andalus
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10914
      editor: عبد الرزاق حسين
      publisher: دار البشير
      place: عمّان
      year: 1406/1985
      volumes: 1
  ids:
    openiti: 0542IbnMunjibTajRiyasaIbnSayrafi.MukhtarMinShicr
  sources:
    - work: openiti
      at: 0542IbnMunjibTajRiyasaIbnSayrafi.MukhtarMinShicr
      for:
        - author
    - work: shamela
      at: "10914"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-ila-man-nala-al-wizara
  name:
    ar: الإشارة إلى من نال الوزارة
    en: al-Ishara ila man Nala al-Wizara
    translit: al-Ishārah ilá man nāla al-wizārah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 7/246
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sayrafi-ebul-kasim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-muhadatha
  name:
    ar: عمدة المحادثة
    en: Umdat al-Muhadatha
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/246
      for:
        - name
        - author
    - work: hadiyya
      at: 1/698
      for:
        - name
        - author
    - work: idah
      at: 2/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aqail-al-fadail
  name:
    ar: عقائل الفضائل
    en: Aqa'il al-Fada'il
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/246
      for:
        - name
        - author
    - work: hadiyya
      at: 1/698
      for:
        - author
    - work: idah
      at: 2/104
      for:
        - name
        - author
  review:
    status: model-labelled
