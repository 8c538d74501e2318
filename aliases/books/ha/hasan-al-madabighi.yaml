- id: ithaf-fudala-al-umma-al-muhammadiyya
  name:
    ar: إتحاف فضلاء الأمة المحمدية ببيان جمع القراءات السبع من طريق التيسير والشاطبية
    en: Ithaf Fudala al-Umma al-Muhammadiyya bi-Bayan Jam al-Qira'at al-Sab min Tariq al-Taysir wa-l-Shatibiyya
    translit: Itḥāf fuḍalāʼ al-ummah al-Muḥammadīyah bi-bayān jamʻ al-qirāʼāt al-sabʻ min ṭarīq al-Taysīr wa-al-Shāṭibīyah
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/298
      for:
        - author
    - work: idah
      at: 1/20
      for:
        - author
    - work: kahhala
      at: 3/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-qadir
  name:
    ar: فتح القدير بشرح حزب الشاذلي الكبير
    en: Fath al-Qadir bi-Sharh Hizb al-Shadhili al-Kabir
    translit: Fatḥ al-Qadīr bi-sharḥ Ḥizb al-Shādhilī al-kabīr
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-hizb-al-kabir-li-abi-al-hasan-al-shadhili
  sources:
    - work: hadiyya
      at: 1/298
      for:
        - name
        - author
    - work: kahhala
      at: 3/248
      for:
        - name
        - author
  review:
    status: model-labelled
