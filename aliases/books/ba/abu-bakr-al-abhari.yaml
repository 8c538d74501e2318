- id: sharh-al-mukhtasar-al-kabir
  name:
    ar: شرح المختصر الكبير
    en: Sharh al-Mukhtasar al-Kabir
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 1326
  review:
    status: model-labelled

- id: fawaid-abi-bakr-al-abhari
  name:
    ar: فوائد أبي بكر الأبهري
    en: Fawa'id Abi Bakr al-Abhari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22381
  review:
    status: model-labelled
