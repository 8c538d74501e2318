- id: riyad-al-masail
  name:
    ar: رياض المسائل
    en: Riyad al-Masa'il
    translit: Riyāḍ al-masāʼil
  genres:
    - jafari-fiqh
  prominence: 3
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  ids:
    openiti: 1231SayyidCaliTabatabai.RiyadMasail
  review:
    status: model-labelled
