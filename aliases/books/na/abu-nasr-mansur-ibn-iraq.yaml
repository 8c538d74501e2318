- id: islah-kitab-manalawus
  name:
    ar: إصلاح كتاب مانالاوس في الكريات
    en: Islah Kitab Manalawus fi al-Kuriyyat
    translit: Iṣlāḥ Kitāb Mānālāwus fī al-kurīyāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibn-irak
      for:
        - name
        - author
    - work: fihrist
      at: work_6070
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-majazat-dawair-al-sumut-fi-al-asturlab
  name:
    ar: رسالة في مجازات دوائر السموت في الأسطرلاب
    en: Risala fi Majazat Dawa'ir al-Sumut fi al-Asturlab
    translit: Risālah fī majāzāt dawāʼir al-sumūt fī al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/474
      for:
        - author
    - work: tdv
      at: ibn-irak
      for:
        - name
        - author
    - work: fihrist
      at: work_3687
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majisti-al-shahi
  name:
    ar: المجسطي الشاهي
    en: al-Majisti al-Shahi
    translit: al-Majisṭī al-Shāhī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/474
      for:
        - name
        - author
    - work: kahhala
      at: 13/17
      for:
        - name
        - author
    - work: tdv
      at: ibn-irak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-jadwal-al-daqaiq-li-abi-nasr-mansur-ibn-iraq
  name:
    ar: رسالة جدول الدقائق لأبي نصر منصور بن عراق
    en: Risalat Jadwal al-Daqa'iq li-Abi Nasr Mansur ibn Iraq
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_4885
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-sanat-al-asturlab-bi-al-tariq-al-sinai
  name:
    ar: رسالة في صنعة الأسطرلاب بالطريق الصناعي
    en: Risala fi San'at al-Asturlab bi-l-Tariq al-Sina'i
    translit: Risālah fī ṣanʻat al-asṭurlāb bi-al-ṭarīq al-ṣināʻī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3686
      for:
        - name
        - author
  review:
    status: model-labelled
