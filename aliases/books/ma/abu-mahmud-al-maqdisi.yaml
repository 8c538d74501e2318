- id: al-misbah-fi-al-jam-bayna-al-adhkar-wa-al-silah
  name:
    ar: المصباح في الجمع بين الأذكار والسلاح
    en: al-Misbah fi al-Jam bayna al-Adhkar wa-l-Silah
    translit: al-Miṣbāḥ fī al-jamʻ bayna al-Adhkār wa-al-Silāḥ
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1707
      for:
        - name
        - author
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 2/62
      for:
        - name
        - author
    - work: tdv
      at: ibn-hilal-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqtifa-al-minhaj
  name:
    ar: اقتفاء المنهاج في أحاديث المعراج
    en: Iqtifa al-Minhaj fi Ahadith al-Mi'raj
    translit: Iqtifāʼ al-minhāj fī aḥādīth al-miʻrāj
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/136
      for:
        - name
        - author
    - work: hadiyya
      at: 1/112
      for:
        - author
    - work: kahhala
      at: 2/62
      for:
        - name
        - author
    - work: tdv
      at: ibn-hilal-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muthir-al-gharam
  name:
    ar: مثير الغرام إلى زيارة القدس والشام
    en: Muthir al-Gharam ila Ziyarat al-Quds wa-l-Sham
    translit: Muthīr al-gharām ilá ziyārat al-Quds wa-al-Shām
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 2/160
      for:
        - name
        - author
    - work: tdv
      at: ibn-hilal-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifham-al-mumari-bi-akhbar-tamim-al-dari
  name:
    ar: إفحام المماري بأخبار تميم الداري
    en: Ifham al-Mumari bi-Akhbar Tamim al-Dari
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - name
        - author
    - work: kahhala
      at: 2/160
      for:
        - name
        - author
    - work: tdv
      at: ibn-hilal-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intiha-al-sanan-wa-iqtifa-al-sunan
  name:
    ar: انتحاء السنن واقتفاء السنن
    en: Intiha al-Sanan wa-Iqtifa al-Sunan
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sunan-abi-dawud
  sources:
    - work: hadiyya
      at: 1/112
      for:
        - author
    - work: tdv
      at: ibn-hilal-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled
