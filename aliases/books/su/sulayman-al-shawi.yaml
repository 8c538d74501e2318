- id: sakb-al-adab
  name:
    ar: سكب الأدب على لامية العرب
    en: Sakb al-Adab ala Lamiyyat al-Arab
    translit: Sakb al-adab ʻalá Lāmīyat al-ʻArab
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-arab
  ids:
    openiti: 1209SulaymanBakShawi.SakabAdab
  sources:
    - work: openiti
      at: 1209SulaymanBakShawi.SakabAdab
      for:
        - name
        - author
  review:
    status: model-labelled
