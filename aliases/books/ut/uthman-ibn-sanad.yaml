- id: asfa-al-mawarid
  name:
    ar: أصفى الموارد من سلسال أحوال الإمام خالد
    en: Asfa al-Mawarid min Salsal Ahwal al-Imam Khalid
    translit: Aṣfá al-mawārid min salsāl aḥwāl al-Imām Khālid
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/661
      for:
        - author
      says:
        name: أصفى الموارد من سلسال أحوال الامام مولانا خالد
    - work: idah
      at: 1/90
      for:
        - name
        - author
    - work: tdv
      at: ibn-sened-el-basri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabaik-al-asjad
  name:
    ar: سبائك العسجد في أخبار أحمد نجل رزق الأسعد
    en: Saba'ik al-Asjad fi Akhbar Ahmad Najl Rizq al-As'ad
    translit: Sabāʼik al-ʻasjad fī akhbār Aḥmad najl Rizq al-Asʻad
  genres:
    - biography
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/661
      for:
        - author
    - work: idah
      at: 2/2
      for:
        - name
        - author
    - work: tdv
      at: ibn-sened-el-basri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matali-al-suud-fi-akhbar-al-wazir-dawud
  name:
    ar: مطالع السعود في أخبار الوزير داود
    en: Matali al-Su'ud fi Akhbar al-Wazir Dawud
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 6/255
      for:
        - name
        - author
    - work: hadiyya
      at: 1/661
      for:
        - author
    - work: idah
      at: 2/498
      for:
        - author
  review:
    status: model-labelled
