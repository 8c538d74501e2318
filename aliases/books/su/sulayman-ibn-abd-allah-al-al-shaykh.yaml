- id: taysir-al-aziz-al-hamid
  name:
    ar: تيسير العزيز الحميد في شرح كتاب التوحيد
    en: Taysir al-Aziz al-Hamid
    translit: Taysīr al-ʻAzīz al-Ḥamīd fī sharḥ Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تيسير العزيز الحميد
  editions:
    - shamela: 2378
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1423/2002
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  ids:
    openiti: 1233SulaymanSibtIbnCabdWahhab.Taysir
  sources:
    - work: idah
      at: 1/343
      for:
        - name
        - author
    - work: hadiyya
      at: 1/408
      for:
        - name
        - author
    - work: kahhala
      at: 4/268
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalail-fi-hukm-muwalat-ahl-al-ishrak
  name:
    ar: الدلائل في حكم موالاة أهل الإشراك
    en: al-Dala'il fi Hukm Muwalat Ahl al-Ishrak
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12827
      editor: الوليد بن عبد الرحمن الفريان
      publisher: مكتبة دار الهداية
      place: الرياض
  ids:
    openiti: 1233SulaymanSibtIbnCabdWahhab.Dalail
  sources:
    - work: shamela
      at: "12827"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awthaq-ura-al-iman
  name:
    ar: أوثق عرى الإيمان
    en: Awthaq Ura al-Iman
    translit: Awthaq ʻurá al-īmān
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1233SulaymanSibtIbnCabdWahhab.AwthaqCuraIman
  sources:
    - work: hadiyya
      at: 1/408
      for:
        - name
        - author
    - work: kahhala
      at: 4/268
      for:
        - name
        - author
    - work: openiti
      at: 1233SulaymanSibtIbnCabdWahhab.AwthaqCuraIman
      for:
        - name
        - author
  review:
    status: model-labelled
