- id: jawahir-al-durar-fi-hall-alfaz-al-mukhtasar
  name:
    ar: جواهر الدرر في حل ألفاظ المختصر
    en: Jawahir al-Durar fi Hall Alfaz al-Mukhtasar
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 150676
      editor: أبو الحسن نوري حسن حامد المسلاتي
      publisher: دار ابن حزم
      place: بيروت
      year: 1435/2014
      volumes: 8
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 0942KhalilTatai.JawahirDurar
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-maqala
  name:
    ar: تنوير المقالة في حل ألفاظ الرسالة
    en: Tanwir al-Maqala fi Hall Alfaz al-Risala
    translit: Tanwīr al-maqālah fī ḥall alfāẓ al-Risālah
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: idah
      at: 1/334
      for:
        - author
      says:
        name: تنوير المقالة في شرح الرسالة
    - work: tdv
      at: tetai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khitat-al-sadad-wa-al-rushd
  name:
    ar: خطط السداد والرشد لشرح نظم مقدمة ابن رشد
    en: Khitat al-Sadad wa-l-Rushd li-Sharh Nazm Muqaddimat Ibn Rushd
    translit: Khiṭaṭ al-sadād wa-al-rushd li-sharḥ naẓm Muqaddimat Ibn Rushd
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: idah
      at: 1/431
      for:
        - name
        - author
    - work: kahhala
      at: 8/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-saniyya-fi-hall-al-isharat-al-saniyya
  name:
    ar: البهجة السنية في حل الإشارات السنية
    en: al-Bahja al-Saniyya fi Hall al-Isharat al-Saniyya
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/194
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - name
        - author
    - work: idah
      at: 1/201
      for:
        - name
        - author
    - work: tdv
      at: tetai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-jalil-fi-sharh-mukhtasar-khalil
  name:
    ar: فتح الجليل في شرح مختصر خليل
    en: Fath al-Jalil fi Sharh Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: kahhala
      at: 8/194
      for:
        - name
        - author
    - work: hadiyya
      at: 2/236
      for:
        - author
      says:
        name: فتح الجليل في شرح مختصر الشيخ خليل
  review:
    status: model-labelled
