- id: taj-al-aqaid
  name:
    ar: تاج العقائد ومعدن الفوائد
    en: Taj al-Aqa'id
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: damigh-al-batil
  name:
    ar: دامغ الباطل
    en: Damigh al-Batil
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-dhakhira-fi-al-haqiqa
  name:
    ar: الذخيرة في الحقيقة
    en: al-Dhakhira fi al-Haqiqa
    translit: al-Dhakhīrah fī al-ḥaqīqah
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0612CaliIbnWalidYamani.KitabZakhira
  sources:
    - work: openiti
      at: 0612CaliIbnWalidYamani.KitabZakhira
      for:
        - name
        - author
  review:
    status: model-labelled
