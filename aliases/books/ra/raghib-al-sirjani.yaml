- id: al-andalus-min-al-fath-ila-al-suqut
  name:
    ar: الأندلس من الفتح إلى السقوط
    en: al-Andalus min al-Fath ila al-Suqut
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 21877
  review:
    status: model-labelled

- id: al-tatar-min-al-bidaya-ila-ayn-jalut
  name:
    ar: التتار من البداية إلى عين جالوت
    en: al-Tatar min al-Bidaya ila Ayn Jalut
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37376
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-raghib-al-sirjani
  name:
    ar: السيرة النبوية
    en: al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37369
  review:
    status: model-labelled

- id: al-sahib-wa-al-khalifa-abu-bakr-al-siddiq
  name:
    ar: الصاحب والخليفة أبو بكر الصديق
    en: al-Sahib wa-l-Khalifa Abu Bakr al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 37379
  review:
    status: model-labelled

- id: durus-raghib-al-sirjani
  name:
    ar: دروس الدكتور راغب السرجاني
    en: Durus Raghib al-Sirjani
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37383
  review:
    status: model-labelled

- id: filastin-hatta-la-takun-andalusan-ukhra
  name:
    ar: فلسطين حتى لا تكون أندلسا أخرى
    en: Filastin Hatta la Takun Andalusan Ukhra
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 37380
  review:
    status: model-labelled

- id: kun-sahabiyyan
  name:
    ar: كن صحابيا
    en: Kun Sahabiyyan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37381
  review:
    status: model-labelled

- id: kayfa-tusbih-aliman
  name:
    ar: كيف تصبح عالما
    en: Kayfa Tusbih Aliman
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37382
  review:
    status: model-labelled
