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
  sources:
    - work: kahhala
      at: 3/232
      for:
        - name
        - author
  review:
    status: model-labelled
