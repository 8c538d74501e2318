- id: tashih-al-athar
  name:
    ar: تصحيح الآثار
    en: Tashih al-Athar
    translit: Taṣḥīḥ al-āthār
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/410
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: kahhala
      at: 10/64
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudaraba-muhammad-ibn-shuja-al-thalji
  name:
    ar: المضاربة لمحمد بن شجاع الثلجي
    en: al-Mudaraba li-Muhammad ibn Shuja al-Thalji
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/64
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: kashf
      at: 2/1459
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kaffarat-muhammad-ibn-shuja-al-thalji
  name:
    ar: الكفارات لمحمد بن شجاع الثلجي
    en: al-Kaffarat li-Muhammad ibn Shuja al-Thalji
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/64
      for:
        - name
        - author
    - work: hadiyya
      at: 2/17
      for:
        - name
        - author
    - work: kashf
      at: 2/1453
      for:
        - name
        - author
  review:
    status: model-labelled
