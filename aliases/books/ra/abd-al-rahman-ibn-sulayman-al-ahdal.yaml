- id: al-jana-al-dani-ala-muqaddimat-al-zanjani
  name:
    ar: الجنى الداني على مقدمة الزنجاني
    en: al-Jana al-Dani ala Muqaddimat al-Zanjani
    translit: al-Janá al-dānī ʻalá Muqaddimat al-Zanjānī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqih-al-afham
  name:
    ar: تلقيح الأفهام في وصايا خير الأنام
    en: Talqih al-Afham fi Wasaya Khayr al-Anam
    translit: Talqīḥ al-afhām fī waṣāyā khayr al-anām
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/557
      for:
        - name
        - author
    - work: idah
      at: 1/320
      for:
        - name
        - author
    - work: kahhala
      at: 5/140
      for:
        - name
        - author
  review:
    status: model-labelled
