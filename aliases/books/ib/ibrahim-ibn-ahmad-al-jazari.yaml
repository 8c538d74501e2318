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
