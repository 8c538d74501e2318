- id: ijaz-al-burhan
  name:
    ar: إيجاز البرهان في إعجاز القرآن
    en: Ijaz al-Burhan fi I'jaz al-Qur'an
    translit: Ījāz al-burhān fī iʻjāz al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/205
      for:
        - name
        - author
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
    - work: kahhala
      at: 1/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kayfiyyat-al-sibaha
  name:
    ar: كيفية السباحة في بحري البلاغة والفصاحة
    en: Kayfiyyat al-Sibaha fi Bahray al-Balagha wa-l-Fasaha
    translit: Kayfīyat al-sibāḥah fī baḥray al-balāghah wa-al-faṣāḥah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 2/1526
      for:
        - name
        - author
    - work: kahhala
      at: 1/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-dabt-awamil-al-irab
  name:
    ar: الإغراب في ضبط عوامل الإعراب
    en: al-Ighrab fi Dabt Awamil al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - name
        - author
    - work: kashf
      at: 1/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taftin-al-wajib-fi-al-radd-ala-ibn-al-hajib
  name:
    ar: تفطين الواجب في الرد على ابن الحاجب
    en: Taftin al-Wajib fi al-Radd ala Ibn al-Hajib
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/19
      for:
        - name
        - author
    - work: kashf
      at: 1/463
      for:
        - name
        - author
  review:
    status: model-labelled
