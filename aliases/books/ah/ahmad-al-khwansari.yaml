- id: jami-al-madarik
  name:
    ar: جامع المدارك
    en: Jami al-Madarik
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  review:
    status: model-labelled
