- id: mukhtasar-al-muzani
  name:
    ar: مختصر المزني
    en: Mukhtasar al-Muzani
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 1661
      publisher: دار الفكر
      canonical: true
      reason: Printed at the end of al-Umm, from which it is usually cited.
    - shamela: 914
      editor: الداغستاني
  review:
    status: model-labelled

- id: sharh-al-sunna-al-muzani
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
  genres:
    - creed
  prominence: 3
  editions:
    - shamela: 6484
  review:
    status: model-labelled
