- id: irshad-al-hussab
  name:
    ar: إرشاد الحساب في المفتوح من علم الحساب
    en: Irshad al-Hussab fi al-Maftuh min Ilm al-Hisab
    translit: Irshād al-ḥussāb fī al-maftūḥ min ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/212
      for:
        - author
      says:
        name: ارشاد الحساب في المفتوح من الحساب
    - work: kahhala
      at: 2/255
      for:
        - name
        - author
    - work: tdv
      at: mardini-ismail-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nisab-al-habr
  name:
    ar: نصاب الحبر في حساب الجبر
    en: Nisab al-Habr fi Hisab al-Jabr
    translit: Niṣāb al-ḥabr fī ḥisāb al-jabr
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1954
      for:
        - author
      says:
        name: نصاب الجبر والمقابلة
    - work: hadiyya
      at: 1/212
      for:
        - author
    - work: kahhala
      at: 2/255
      for:
        - author
      says:
        name: نصاب الجبر والمقابلة
  review:
    status: model-labelled

- id: idad-al-israr-fi-asrar-al-adad
  name:
    ar: إعداد الإسرار في أسرار الأعداد
    en: I'dad al-Israr fi Asrar al-A'dad
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/255
      for:
        - name
        - author
    - work: hadiyya
      at: 1/212
      for:
        - author
    - work: tdv
      at: mardini-ismail-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
