- id: al-mudih-li-ilm-al-quran
  name:
    ar: الموضح لعلم القرآن
    en: al-Mudih li-Ilm al-Qur'an
    translit: al-Mūḍiḥ li-ʻilm al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: tdv
      at: haddadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-li-ilm-tafsir-kitab-allah-taala
  name:
    ar: المدخل لعلم تفسير كتاب الله تعالى
    en: al-Madkhal li-Ilm Tafsir Kitab Allah Ta'ala
    translit: al-Madkhal li-ʻilm tafsīr Kitāb Allāh taʻālá
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: haddadi
      for:
        - name
        - author
  review:
    status: model-labelled
