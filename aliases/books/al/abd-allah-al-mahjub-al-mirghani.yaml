- id: al-idah-al-mubin
  name:
    ar: الإيضاح المبين بشرح فرائض الدين
    en: al-Idah al-Mubin bi-Sharh Fara'id al-Din
    translit: al-Īḍāḥ al-mubīn bi-sharḥ Farāʼiḍ al-dīn
  genres:
    - creed
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
    - work: idah
      at: 1/156
      for:
        - name
        - author
    - work: kahhala
      at: 6/288
      for:
        - name
        - author
    - work: tdv
      at: mirgani-abdullah-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-anwar-fi-awsaf-al-mukhtar
  name:
    ar: مشكاة الأنوار في أوصاف المختار
    en: Mishkat al-Anwar fi Awsaf al-Mukhtar
    translit: Mishkāt al-anwār fī awṣāf al-Mukhtār
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 2/487
      for:
        - name
        - author
    - work: tdv
      at: mirgani-abdullah-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-al-wajiz-fi-ahadith-al-nabi-al-aziz
  name:
    ar: المعجم الوجيز في أحاديث النبي العزيز
    en: al-Mu'jam al-Wajiz fi Ahadith al-Nabi al-Aziz
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/16
      for:
        - name
        - author
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 2/509
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farida-al-jawhariyya
  name:
    ar: الفريدة الجوهرية في الأئمة الاثني عشرية
    en: al-Farida al-Jawhariyya fi al-A'imma al-Ithnay Ashariyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/16
      for:
        - name
        - author
    - work: hadiyya
      at: 1/487
      for:
        - author
      says:
        name: الفروع الجوهرية في الأئمة الاثني عشرية
    - work: idah
      at: 2/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anfas-al-qudsiyya
  name:
    ar: الأنفاس القدسية في بعض مناقب الحضرة العباسية
    en: al-Anfas al-Qudsiyya fi Ba'd Manaqib al-Hadra al-Abbasiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/16
      for:
        - name
        - author
    - work: hadiyya
      at: 1/487
      for:
        - author
      says:
        name: الأنفاس القدسية في بعض مناقب العباسية
    - work: idah
      at: 1/134
      for:
        - author
      says:
        name: الانفاس القدسية في بعض مناقب العباسية
  review:
    status: model-labelled

- id: al-tawassulat-al-ilahiyya
  name:
    ar: التوسلات الإلهية في الخلوات السمرية والجلوات السحرية
    en: al-Tawassulat al-Ilahiyya fi al-Khalawat al-Samariyya wa-l-Jalawat al-Sahariyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
    - work: idah
      at: 1/336
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-ajib-fi-madh-al-habib
  name:
    ar: السر العجيب في مدح الحبيب
    en: al-Sirr al-Ajib fi Madh al-Habib
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
    - work: idah
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-mufradat-fi-adhkar-arafat
  name:
    ar: اللآلي المفردات في أذكار عرفات
    en: al-La'ali al-Mufradat fi Adhkar Arafat
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 2/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-anwar-fi-al-salat-wa-l-salam-ala-al-nabi-al-mukhtar
  name:
    ar: مشارق الأنوار في الصلاة والسلام على النبي المختار
    en: Mashariq al-Anwar fi al-Salat wa-l-Salam ala al-Nabi al-Mukhtar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/487
      for:
        - name
        - author
    - work: idah
      at: 2/484
      for:
        - name
        - author
  review:
    status: model-labelled
