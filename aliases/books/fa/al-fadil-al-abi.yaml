- id: kashf-al-rumuz
  name:
    ar: كشف الرموز
    en: Kashf al-Rumuz
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  review:
    status: model-labelled
