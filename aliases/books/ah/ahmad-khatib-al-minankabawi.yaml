- id: al-nafahat-ala-sharh-al-waraqat
  name:
    ar: النفحات على شرح الورقات
    en: al-Nafahat ala Sharh al-Waraqat
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-waraqat-al-mahalli
  review:
    status: model-labelled
