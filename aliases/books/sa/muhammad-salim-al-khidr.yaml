- id: al-balagha-al-umariyya
  name:
    ar: البلاغة العمرية
    en: al-Balagha al-Umariyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 124590
      publisher: مبرة الآل والأصحاب
      year: 2014 CE
  review:
    status: model-labelled

- id: thumma-absartu-al-haqiqa
  name:
    ar: ثم أبصرت الحقيقة
    en: Thumma Absartu al-Haqiqa
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 14284
      year: 1428/2007
  review:
    status: model-labelled
