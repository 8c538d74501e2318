- id: al-jami-li-al-sharai
  name:
    ar: الجامع للشرائع
    en: al-Jami li-l-Shara'i
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nazir-fi-al-jam-bayna-al-ashbah-wa-al-nazair
  name:
    ar: نزهة الناظر في الجمع بين الأشباه والنظائر
    en: Nuzhat al-Nazir fi al-Jam bayna al-Ashbah wa-l-Naza'ir
    translit: Nuzhat al-nāẓir fī al-jamʻ bayna al-ashbāh wa-al-naẓāʼir
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 0689IbnSacidYahyaHilli.NuzhatNazir
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: idah
      at: 2/642
      for:
        - name
        - author
    - work: kahhala
      at: 13/185
      for:
        - name
        - author
    - work: openiti
      at: 0689IbnSacidYahyaHilli.NuzhatNazir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-fi-usul-al-fiqh-yahya-ibn-said-al-hilli
  name:
    ar: المدخل في أصول الفقه ليحيى بن سعيد الحلي
    en: al-Madkhal fi Usul al-Fiqh li-Yahya ibn Sa'id al-Hilli
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/185
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - author
  review:
    status: model-labelled
