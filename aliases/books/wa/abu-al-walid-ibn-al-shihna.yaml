- id: rawd-al-manazir
  name:
    ar: روض المناظر في علم الأوائل والأواخر
    en: Rawd al-Manazir fi Ilm al-Awa'il wa-l-Awakhir
    translit: Rawḍ al-manāẓir fī ʻilm al-awāʼil wa-al-awākhir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/920
      for:
        - name
        - author
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: kahhala
      at: 11/295
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sihne-ebul-velid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awdah-al-dalil-wa-al-abhath
  name:
    ar: أوضح الدليل والأبحاث فيما يحل به المطلقة بالثلاث
    en: Awdah al-Dalil wa-l-Abhath fima Yahill bi-Hi al-Mutallaqa bi-l-Thalath
    translit: Awḍaḥ al-dalīl wa-al-abḥāth fīmā yaḥill bi-hi al-muṭallaqah bi-al-thalāth
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/202
      for:
        - name
        - author
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: kahhala
      at: 11/295
      for:
        - author
  review:
    status: model-labelled

- id: al-rihla-al-qasriyya-bi-l-diyar-al-misriyya
  name:
    ar: الرحلة القسرية بالديار المصرية
    en: al-Rihla al-Qasriyya bi-l-Diyar al-Misriyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/180
      for:
        - name
        - author
    - work: idah
      at: 1/551
      for:
        - name
        - author
  review:
    status: model-labelled
