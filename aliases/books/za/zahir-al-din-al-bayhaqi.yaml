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

- id: jawami-ahkam-al-nujum
  name:
    ar: جوامع أحكام النجوم
    en: Jawami Ahkam al-Nujum
    translit: Jawāmiʻ aḥkām al-nujūm
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/699
      for:
        - author
    - work: idah
      at: 1/373
      for:
        - author
    - work: fihrist
      at: work_1716
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: wishah-dumyat-al-qasr
  name:
    ar: وشاح دمية القصر
    en: Wishah Dumyat al-Qasr
    translit: Wishāḥ Dumyat al-qaṣr
  genres:
    - biography
    - literature
  prominence: 2
  relations:
    continuation-of:
      - dumyat-al-qasr
  sources:
    - work: kashf
      at: 2/2011
      for:
        - name
        - author
    - work: hadiyya
      at: 1/700
      for:
        - name
        - author
    - work: tdv
      at: beyhaki-ali-b-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masharib-al-tajarib-wa-ghawarib-al-gharaib
  name:
    ar: مشارب التجارب وغوارب الغرائب
    en: Masharib al-Tajarib wa-Ghawarib al-Ghara'ib
    translit: Mashārib al-tajārib wa-ghawārib al-gharāʼib
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1686
      for:
        - name
        - author
    - work: hadiyya
      at: 1/700
      for:
        - name
        - author
    - work: tdv
      at: beyhaki-ali-b-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-amthal-wa-durar-al-aqwal
  name:
    ar: غرر الأمثال ودرر الأقوال
    en: Ghurar al-Amthal wa-Durar al-Aqwal
    translit: Ghurar al-amthāl wa-durar al-aqwāl
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1200
      for:
        - name
        - author
    - work: hadiyya
      at: 1/700
      for:
        - author
      says:
        name: غرر الأمثال
    - work: tdv
      at: beyhaki-ali-b-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azahir-al-riyad-al-maria
  name:
    ar: أزاهير الرياض المريعة
    en: Azahir al-Riyad al-Mari'a
    translit: Azāhīr al-riyāḍ al-marīʻah
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/699
      for:
        - name
        - author
    - work: idah
      at: 1/65
      for:
        - name
        - author
    - work: tdv
      at: beyhaki-ali-b-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifada-fi-ithbat-al-hashr-wa-al-iada
  name:
    ar: الإفادة في إثبات الحشر والإعادة
    en: al-Ifada fi Ithbat al-Hashr wa-l-I'ada
    translit: al-Ifādah fī ithbāt al-ḥashr wa-al-iʻādah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/699
      for:
        - name
        - author
    - work: idah
      at: 1/107
      for:
        - name
        - author
    - work: kahhala
      at: 7/96
      for:
        - name
        - author
  review:
    status: model-labelled
