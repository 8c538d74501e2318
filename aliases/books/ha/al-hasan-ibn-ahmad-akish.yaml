- id: hadaiq-al-zahr
  name:
    ar: حدائق الزهر في ذكر الأشياخ أعيان الدهر
    en: Hada'iq al-Zahr fi Dhikr al-Ashyakh A'yan al-Dahr
    translit: Ḥadāʼiq al-zahr fī dhikr al-ashyākh aʻyān al-dahr
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 3/201
      for:
        - author
      says:
        name: حدائق الزهر في ذكر الأشياخ أعيان العصر والدهر
    - work: tdv
      at: akis-hasan-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dibaj-al-khusrawani
  name:
    ar: الديباج الخسرواني في أخبار أعيان المخلاف السليماني
    en: al-Dibaj al-Khusrawani fi Akhbar A'yan al-Mikhlaf al-Sulaymani
    translit: al-Dībāj al-Khusrawānī fī akhbār aʻyān al-Mikhlāf al-Sulaymānī
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/201
      for:
        - author
      says:
        name: الديباج الخسرواني في ذكر أعيان المخلاف السليماني
    - work: tdv
      at: akis-hasan-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
