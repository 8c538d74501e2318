- id: talkhis-amal-al-hisab
  name:
    ar: تلخيص أعمال الحساب
    en: Talkhis A'mal al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/472
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-dalil-min-marsum-khatt-al-tanzil
  name:
    ar: عنوان الدليل من مرسوم خط التنزيل
    en: Unwan al-Dalil min Marsum Khatt al-Tanzil
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1594
      editor: هند شلبي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1990 CE
  ids:
    openiti: 0721IbnBannaMarrakushi.CunwanDalil
  sources:
    - work: kashf
      at: 2/1174
      for:
        - author
      says:
        name: عنوان الدليل في مرسوم خط التنزيل
    - work: hadiyya
      at: 1/105
      for:
        - author
      says:
        name: عنوان الدليل في مرسوم خط التنزيل
  review:
    status: model-labelled

- id: muntaha-al-sul-fi-ilm-al-usul-li-ibn-al-banna-al-marrakushi
  name:
    ar: منتهى السول في علم الأصول لابن البناء المراكشي
    en: Muntaha al-Sul fi Ilm al-Usul li-Ibn al-Banna al-Marrakushi
    translit: Muntahá al-sūl fī ʻilm al-uṣūl li-Ibn al-Bannāʼ al-Marrākushī
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: kahhala
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-mari
  name:
    ar: الروض المريع في صناعة البديع
    en: al-Rawd al-Mari fi Sina'at al-Badi
    translit: al-Rawḍ al-marīʻ fī ṣināʻat al-badīʻ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - author
      says:
        name: الروض المريع في علم البديع
    - work: kahhala
      at: 2/126
      for:
        - author
  review:
    status: model-labelled

- id: al-usul-wa-al-muqaddimat
  name:
    ar: الأصول والمقدمات في الجبر والمقابلة
    en: al-Usul wa-l-Muqaddimat fi al-Jabr wa-l-Muqabala
    translit: al-Uṣūl wa-al-muqaddimāt fī al-jabr wa-al-muqābalah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/113
      for:
        - author
      says:
        name: أصول الجبر والمقابلة
    - work: hadiyya
      at: 1/105
      for:
        - author
      says:
        name: أصول الجبر والمقابلة
    - work: kahhala
      at: 2/126
      for:
        - name
        - author
    - work: tdv
      at: ibnul-benna-el-merrakusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yasara-fi-taqwim-al-kawakib-al-sayyara
  name:
    ar: اليسارة في تقويم الكواكب السيارة
    en: al-Yasara fi Taqwim al-Kawakib al-Sayyara
    translit: al-Yasārah fī taqwīm al-kawākib al-sayyārah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - author
    - work: fihrist
      at: work_6233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-hijab-an-wujuh-amal-al-hisab
  name:
    ar: رفع الحجاب عن وجوه أعمال الحساب
    en: Raf al-Hijab an Wujuh A'mal al-Hisab
    translit: Rafʻ al-ḥijāb ʻan wujūh aʻmāl al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - talkhis-amal-al-hisab
  sources:
    - work: tdv
      at: ibnul-benna-el-merrakusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-albab-ala-masail-al-hisab
  name:
    ar: تنبيه الألباب على مسائل الحساب
    en: Tanbih al-Albab ala Masa'il al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/105
      for:
        - name
        - author
    - work: idah
      at: 1/323
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lawazim-al-aqliyya-fi-madarik-al-ulum
  name:
    ar: اللوازم العقلية في مدارك العلوم
    en: al-Lawazim al-Aqliyya fi Madarik al-Ulum
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled
