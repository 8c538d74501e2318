- id: al-tamyiz-li-ma-awdaahu-al-zamakhshari
  name:
    ar: التمييز لما أودعه الزمخشري من الاعتزال في تفسير الكتاب العزيز
    en: al-Tamyiz li-ma Awda'ahu al-Zamakhshari min al-I'tizal fi Tafsir al-Kitab al-Aziz
    translit: al-Tamyīz li-mā awdaʻahu al-Zamakhsharī min al-iʻtizāl fī tafsīr al-Kitāb al-ʻazīz
  genres:
    - tafsir
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: kahhala
      at: 7/309
      for:
        - name
        - author
    - work: tdv
      at: sekuni
      for:
        - name
        - author
    - work: fihrist
      at: work_10656
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-mushriq
  name:
    ar: المنهج المشرق في الاعتراض على كثير من أهل المنطق
    en: al-Manhaj al-Mushriq fi al-I'tirad ala Kathir min Ahl al-Mantiq
    translit: al-Manhaj al-mushriq fī al-iʻtirāḍ ʻalá kathīr min ahl al-manṭiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1883
      for:
        - name
        - author
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: kahhala
      at: 7/309
      for:
        - name
        - author
    - work: tdv
      at: sekuni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lahn-al-awamm
  name:
    ar: لحن العوام فيما يتعلق بعلم الكلام
    en: Lahn al-Awamm fima Yata'allaqu bi-Ilm al-Kalam
    translit: Laḥn al-ʻawāmm fīmā yataʻallaqu bi-ʻilm al-kalām
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: idah
      at: 2/401
      for:
        - name
        - author
    - work: kahhala
      at: 7/309
      for:
        - name
        - author
    - work: tdv
      at: sekuni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-munazarat
  name:
    ar: عيون المناظرات
    en: Uyun al-Munazarat
    translit: ʻUyūn al-munāẓarāt
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0717AbuCaliSakuni.UyunMunazarat
  sources:
    - work: tdv
      at: sekuni
      for:
        - name
        - author
    - work: openiti
      at: 0717AbuCaliSakuni.UyunMunazarat
      for:
        - name
        - author
  review:
    status: model-labelled
