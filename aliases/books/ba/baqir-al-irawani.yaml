- id: durus-tamhidiyya-fi-al-fiqh-al-istidlali
  name:
    ar: دروس تمهيدية في الفقه الاستدلالي
    en: Durus Tamhidiyya fi al-Fiqh al-Istidlali
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
