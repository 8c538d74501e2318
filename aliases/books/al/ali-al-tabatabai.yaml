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
  sources:
    - work: kahhala
      at: 7/222
      for:
        - name
        - author
  review:
    status: model-labelled
