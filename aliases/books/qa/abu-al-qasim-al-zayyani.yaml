- id: al-bustan-al-zarif
  name:
    ar: البستان الظريف في دولة أولاد مولاي علي الشريف
    en: al-Bustan al-Zarif fi Dawlat Awlad Mawlay Ali al-Sharif
    translit: al-Bustān al-ẓarīf fī dawlat awlād Mawlāy ʻAlī al-Sharīf
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 1/181
      for:
        - name
        - author
    - work: kahhala
      at: 8/93
      for:
        - author
      says:
        name: البستان الظريف في دولة مولاي علي الشريف
    - work: tdv
      at: zeyyani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawharat-al-tijan-wa-fahrasat-al-yaqut-wa-al-lulu-wa-al-marjan
  name:
    ar: جوهرة التيجان وفهرسة الياقوت واللؤلؤ والمرجان
    en: Jawharat al-Tijan wa-Fahrasat al-Yaqut wa-l-Lu'lu wa-l-Marjan
    translit: Jawharat al-tījān wa-fahrasat al-yāqūt wa-al-luʼluʼ wa-al-marjān
  genres:
    - history
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 8/93
      for:
        - name
        - author
    - work: tdv
      at: zeyyani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-turjuman-al-murib
  name:
    ar: الترجمان المعرب عن دول المشرق والمغرب
    en: al-Turjuman al-Mu'rib an Duwal al-Mashriq wa-l-Maghrib
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 8/93
      for:
        - name
        - author
    - work: tdv
      at: zeyyani
      for:
        - name
        - author
  review:
    status: model-labelled
