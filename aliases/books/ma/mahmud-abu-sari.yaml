- id: al-durra-al-urjuza-fi-rasm-al-kalim-al-mahmuza
  name:
    ar: الدرة الأرجوزة في رسم الكلم المهموزة
    en: al-Durra al-Urjuza fi Rasm al-Kalim al-Mahmuza
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 1443
  review:
    status: model-labelled

- id: al-tariq-al-mustaqim-fi-nazm-alamat-al-tarqim
  name:
    ar: الطريق المستقيم في نظم علامات الترقيم
    en: al-Tariq al-Mustaqim fi Nazm Alamat al-Tarqim
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 4
  review:
    status: model-labelled

- id: al-nazm-al-mufid-al-hawi
  name:
    ar: النظم المفيد الحاوي عقيدة التوحيد للطحاوي
    en: al-Nazm al-Mufid al-Hawi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9299
  relations:
    versification-of:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
