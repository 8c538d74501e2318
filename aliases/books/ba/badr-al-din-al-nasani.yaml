- id: nihayat-al-arab-fi-sharh-muallaqat-al-arab
  name:
    ar: نهاية الأرب في شرح معلقات العرب
    en: Nihayat al-Arab fi Sharh Mu'allaqat al-Arab
    translit: Nihāyat al-arab fī sharḥ Muʻallaqāt al-ʻArab
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - al-muallaqat
  sources:
    - work: kahhala
      at: 12/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mufaddal-fi-sharh-abyat-al-mufassal
  name:
    ar: المفضل في شرح أبيات المفصل
    en: al-Mufaddal fi Sharh Abyat al-Mufassal
    translit: al-Mufaḍḍal fī sharḥ abyāt al-Mufaṣṣal
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-mufassal
  sources:
    - work: idah
      at: 2/530
      for:
        - name
        - author
    - work: kahhala
      at: 12/29
      for:
        - name
        - author
  review:
    status: model-labelled
