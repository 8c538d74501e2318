- id: ara-ibn-ajiba-al-aqadiyya
  name:
    ar: آراء ابن عجيبة العقدية عرضا ونقدا
    en: Ara Ibn Ajiba al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 543
      year: 1441/2019
  review:
    status: model-labelled

- id: al-isaba-fi-al-dhabb-an-al-sahaba
  name:
    ar: الإصابة في الذب عن الصحابة
    en: al-Isaba fi al-Dhabb an al-Sahaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96240
  review:
    status: model-labelled

- id: mukhtasar-al-mukhtasar-fi-bayan-aqidat-ahl-al-sunna
  name:
    ar: مختصر المختصر في بيان عقيدة أهل السنة والأثر
    en: Mukhtasar al-Mukhtasar fi Bayan Aqidat Ahl al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 599
      year: 1441/2019
  review:
    status: model-labelled
