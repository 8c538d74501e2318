- id: al-jami-li-masail-usul-al-fiqh
  name:
    ar: الجامع لمسائل أصول الفقه وتطبيقاتها على المذهب الراجح
    en: al-Jami li-Masa'il Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 29884
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/2000
  review:
    status: model-labelled

- id: al-muhadhdhab-fi-ilm-usul-al-fiqh-al-muqaran
  name:
    ar: المهذب في علم أصول الفقه المقارن
    en: al-Muhadhdhab fi Ilm Usul al-Fiqh al-Muqaran
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 21529
      publisher: مكتبة الرشد
      place: الرياض
      volumes: 5
  review:
    status: model-labelled

- id: taysir-masail-al-fiqh
  name:
    ar: تيسير مسائل الفقه شرح الروض المربع
    en: Taysir Masa'il al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 1319
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
      volumes: 5
  relations:
    commentary-on:
      - al-rawd-al-murbi
  review:
    status: model-labelled
