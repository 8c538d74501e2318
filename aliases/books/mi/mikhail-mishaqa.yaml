- id: al-tuhfa-al-mishaqiyya
  name:
    ar: التحفة المشاقية في الحساب
    en: al-Tuhfa al-Mishaqiyya fi al-Hisab
    translit: al-Tuḥfah al-Mishāqīyah fī al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/486
      for:
        - author
      says:
        name: تحفة المشاقية في علم الحساب مطول
    - work: idah
      at: 1/258
      for:
        - name
        - author
    - work: kahhala
      at: 13/57
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-ala-daf-al-insan
  name:
    ar: البرهان على ضعف الإنسان
    en: al-Burhan ala Da'f al-Insan
    translit: al-Burhān ʻalá ḍaʻf al-insān
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/486
      for:
        - name
        - author
    - work: idah
      at: 1/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muin-ala-hisab-al-ayyam-wa-l-ashhur-wa-l-sinin
  name:
    ar: المعين على حساب الأيام والأشهر والسنين
    en: al-Mu'in ala Hisab al-Ayyam wa-l-Ashhur wa-l-Sinin
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/57
      for:
        - name
        - author
    - work: hadiyya
      at: 2/486
      for:
        - name
        - author
  review:
    status: model-labelled
