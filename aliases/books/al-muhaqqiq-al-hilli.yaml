- id: sharai-al-islam
  name:
    ar: شرائع الإسلام في مسائل الحلال والحرام
    en: Shara'i al-Islam
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرائع الإسلام
  review:
    status: model-labelled

- id: al-mukhtasar-al-nafi
  name:
    ar: المختصر النافع
    en: al-Mukhtasar al-Nafi
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - sharai-al-islam
  review:
    status: model-labelled
