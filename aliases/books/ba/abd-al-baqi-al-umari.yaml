- id: al-tiryaq-al-faruqi
  name:
    ar: الترياق الفاروقي
    en: al-Tiryaq al-Faruqi
    translit: al-Tiryāq al-Fārūqī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/497
      for:
        - name
        - author
    - work: idah
      at: 1/285
      for:
        - name
        - author
    - work: kahhala
      at: 5/71
      for:
        - name
        - author
    - work: tdv
      at: faruki-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-dahr
  name:
    ar: نزهة الدهر في تراجم فضلاء العصر
    en: Nuzhat al-Dahr fi Tarajim Fudala al-Asr
    translit: Nuzhat al-dahr fī tarājim fuḍalāʼ al-ʻaṣr
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 5/71
      for:
        - name
        - author
    - work: tdv
      at: faruki-abdulbaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-dunya-fi-akhbar-al-wazir-yahya
  name:
    ar: نزهة الدنيا في أخبار الوزير يحيى
    en: Nuzhat al-Dunya fi Akhbar al-Wazir Yahya
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/71
      for:
        - name
        - author
    - work: idah
      at: 2/639
      for:
        - name
        - author
  review:
    status: model-labelled
