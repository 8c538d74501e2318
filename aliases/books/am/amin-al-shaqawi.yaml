- id: al-durar-al-muntaqat-min-al-kalimat-al-mulqat
  name:
    ar: الدرر المنتقاة من الكلمات الملقاة
    en: al-Durar al-Muntaqat min al-Kalimat al-Mulqat
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 17582
  review:
    status: model-labelled

- id: al-saada-wa-al-falah-fi-fahm-maqasid-al-nikah
  name:
    ar: السعادة والفلاح في فهم مقاصد النكاح
    en: al-Sa'ada wa-l-Falah fi Fahm Maqasid al-Nikah
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 196
      year: 1442/2021
  review:
    status: model-labelled

- id: al-mukhtasar-min-durus-ramadan-wa-al-ashr
  name:
    ar: المختصر من دروس رمضان والعشر
    en: al-Mukhtasar min Durus Ramadan wa-l-Ashr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30056
  review:
    status: model-labelled

- id: al-muslimun-fi-bilad-al-ghurba
  name:
    ar: المسلمون في بلاد الغربة
    en: al-Muslimun fi Bilad al-Ghurba
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 626
      year: 1438/2017
  review:
    status: model-labelled

- id: inayat-al-islam-bi-sihhat-al-insan
  name:
    ar: عناية الإسلام بصحة الإنسان
    en: Inayat al-Islam bi-Sihhat al-Insan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 689
      year: 1440/2019
  review:
    status: model-labelled
