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
        - name
        - author
    - work: idah
      at: 1/237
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
