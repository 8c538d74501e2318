- id: al-thamar-al-dani
  name:
    ar: الثمر الداني شرح رسالة ابن أبي زيد القيرواني
    en: al-Thamar al-Dani
    translit: al-Thamar al-dānī sharḥ Risālat Ibn Abī Zayd al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الثمر الداني
  editions:
    - shamela: 7441
      publisher: المكتبة الثقافية
      place: بيروت
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 1335IbnCabdSamicAbiAzhari.ThamrDani
  review:
    status: model-labelled

- id: jawahir-al-iklil
  name:
    ar: جواهر الإكليل شرح مختصر خليل
    en: Jawahir al-Iklil
    translit: Jawāhir al-iklīl sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - جواهر الإكليل
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled
