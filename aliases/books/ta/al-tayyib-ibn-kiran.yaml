- id: hashiya-ala-awdah-al-masalik-li-al-tayyib-ibn-kiran
  name:
    ar: حاشية على أوضح المسالك للطيب ابن كيران
    en: Hashiya ala Awdah al-Masalik li-l-Tayyib Ibn Kiran
    translit: Ḥāshiyah ʻalá Awḍaḥ al-masālik lil-Ṭayyib Ibn Kīrān
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - awdah-al-masalik
  sources:
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: tdv
      at: ibn-kiran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manzuma-fi-al-majaz-wa-l-istiara-al-tayyib-ibn-kiran
  name:
    ar: منظومة في المجاز والاستعارة للطيب ابن كيران
    en: Manzuma fi al-Majaz wa-l-Isti'ara li-l-Tayyib Ibn Kiran
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 10/109
      for:
        - name
        - author
    - work: tdv
      at: ibn-kiran
      for:
        - name
        - author
  review:
    status: model-labelled
