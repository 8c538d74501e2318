- id: al-mutabar-li-al-kudami
  name:
    ar: المعتبر للكدمي
    en: al-Mu'tabar li-l-Kudami
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-istiqama-li-al-kudami
  name:
    ar: الاستقامة
    en: al-Istiqama
  genres:
    - creed
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
