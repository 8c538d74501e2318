- id: al-husun-al-mania
  name:
    ar: الحصون المنيعة في براءة عائشة الصديقة باتفاق أهل السنة والشيعة
    en: al-Husun al-Mani'a fi Bara'at A'isha al-Siddiqa bi-Ittifaq Ahl al-Sunna wa-l-Shi'a
    translit: al-Ḥuṣūn al-manīʻah fī barāʼat ʻĀʼishah al-ṣiddīqah bi-ittifāq ahl al-sunnah wa-al-Shīʻah
  genres:
    - creed
  prominence: 1
  sources:
    - work: idah
      at: 1/407
      for:
        - author
      says:
        name: الحصون المنيعة للسيدة عائشة باتفاق اهل السنة والشيعة
    - work: kahhala
      at: 10/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-ibtihaj
  name:
    ar: حسن الابتهاج بالإسراء والمعراج
    en: Husn al-Ibtihaj bi-l-Isra wa-l-Mi'raj
    translit: Ḥusn al-ibtihāj bi-al-isrāʼ wa-al-miʻrāj
  genres:
    - sira
  prominence: 1
  sources:
    - work: idah
      at: 1/402
      for:
        - name
        - author
    - work: kahhala
      at: 10/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imtinan-bi-takdhib-al-muftari-ala-al-quran
  name:
    ar: الامتنان بتكذيب المفتري على القرآن
    en: al-Imtinan bi-Takdhib al-Muftari ala al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 10/114
      for:
        - name
        - author
    - work: idah
      at: 1/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: murshid-al-tullab-ila-arkan-al-irab
  name:
    ar: مرشد الطلاب إلى أركان الإعراب
    en: Murshid al-Tullab ila Arkan al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 10/114
      for:
        - name
        - author
    - work: idah
      at: 2/466
      for:
        - name
        - author
  review:
    status: model-labelled
