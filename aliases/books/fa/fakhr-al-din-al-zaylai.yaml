- id: tabyin-al-haqaiq
  name:
    ar: تبيين الحقائق شرح كنز الدقائق
    en: Tabyin al-Haqa'iq
    translit: Tabyīn al-ḥaqāʼiq sharḥ Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبيين الحقائق
  editions:
    - shamela: 23023
      publisher: المطبعة الكبرى الأميرية
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 0743FakhrDinZaylaci.TabyinHaqaiq
  review:
    status: model-labelled
