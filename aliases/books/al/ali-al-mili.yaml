- id: al-shams-wa-al-qamar-wa-al-nujum
  name:
    ar: الشمس والقمر والنجوم الدراري في إثبات القدر والكسب والاستطاعة والجزء الاختياري
    en: al-Shams wa-l-Qamar wa-l-Nujum al-Darari fi Ithbat al-Qadar wa-l-Kasb wa-l-Istita'a wa-l-Juz al-Ikhtiyari
    translit: al-Shams wa-al-qamar wa-al-nujūm al-darārī fī ithbāt al-qadar wa-al-kasb wa-al-istiṭāʻah wa-al-juzʼ al-ikhtiyārī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/774
      for:
        - name
        - author
    - work: idah
      at: 2/56
      for:
        - name
        - author
    - work: kahhala
      at: 7/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ahbab-fi-tafsir-qawlihi-taala-thumma-awrathna-al-kitab
  name:
    ar: تحفة الأحباب في تفسير قوله تعالى ثم أورثنا الكتاب
    en: Tuhfat al-Ahbab fi Tafsir Qawlihi Ta'ala Thumma Awrathna al-Kitab
    translit: Tuḥfat al-aḥbāb fī tafsīr qawlihi taʻālá thumma awrathnā al-Kitāb
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/773
      for:
        - author
      says:
        name: تحفة الأحباب في تفسير قوله ثم أورثنا الكتاب
    - work: idah
      at: 1/237
      for:
        - name
        - author
    - work: kahhala
      at: 7/235
      for:
        - author
      says:
        name: تحفة الأحباب في تفسير قوله ثم أورثنا الكتاب
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya-wa-l-anwar-al-shamsiyya
  name:
    ar: الكواكب الدرية والأنوار الشمسية
    en: al-Kawakib al-Durriyya wa-l-Anwar al-Shamsiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/774
      for:
        - name
        - author
    - work: idah
      at: 2/391
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-suyuf-al-mashrafiyya
  name:
    ar: السيوف المشرفية لقطع أعناق القائلين بالجهة والجسمية
    en: al-Suyuf al-Mashrafiyya li-Qat A'naq al-Qa'ilin bi-l-Jiha wa-l-Jismiyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/235
      for:
        - author
    - work: hadiyya
      at: 1/774
      for:
        - author
    - work: idah
      at: 2/37
      for:
        - author
  review:
    status: model-labelled

- id: al-samsam-al-fatik-fi-nusrat-al-imam-malik
  name:
    ar: الصمصام الفاتك في نصرة الإمام مالك
    en: al-Samsam al-Fatik fi Nusrat al-Imam Malik
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/774
      for:
        - author
    - work: idah
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled
