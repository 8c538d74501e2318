- id: al-dalil-al-kabir
  name:
    ar: الدليل الكبير
    en: al-Dalil al-Kabir
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-mustarshid-li-al-qasim-al-rassi
  name:
    ar: المسترشد للقاسم الرسي
    en: al-Mustarshid li-l-Qasim al-Rassi
    translit: al-Mustarshid lil-Qāsim al-Rassī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0246QasimRassi.Mustarshid
  sources:
    - work: tdv
      at: ressi
      for:
        - name
        - author
    - work: openiti
      at: 0246QasimRassi.Mustarshid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyasat-al-nafs
  name:
    ar: سياسة النفس
    en: Siyasat al-Nafs
    translit: Siyāsat al-nafs
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0246QasimRassi.SiyasatNafs
  sources:
    - work: kahhala
      at: 8/91
      for:
        - name
        - author
    - work: openiti
      at: 0246QasimRassi.SiyasatNafs
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-li-al-qasim-al-rassi
  name:
    ar: الناسخ والمنسوخ للقاسم الرسي
    en: al-Nasikh wa-l-Mansukh li-l-Qasim al-Rassi
    translit: al-Nāsikh wa-al-mansūkh lil-Qāsim al-Rassī
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0246QasimRassi.NasikhWaMansukh
  sources:
    - work: kahhala
      at: 8/91
      for:
        - name
        - author
    - work: openiti
      at: 0246QasimRassi.NasikhWaMansukh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adl-wa-al-tawhid-li-al-qasim-al-rassi
  name:
    ar: العدل والتوحيد للقاسم الرسي
    en: al-Adl wa-l-Tawhid li-l-Qasim al-Rassi
    translit: al-ʻAdl wa-al-tawḥīd lil-Qāsim al-Rassī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0246QasimRassi.CadlWaTawhid
  sources:
    - work: openiti
      at: 0246QasimRassi.CadlWaTawhid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalil-al-saghir
  name:
    ar: الدليل الصغير
    en: al-Dalil al-Saghir
    translit: al-Dalīl al-ṣaghīr
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0246QasimRassi.DalilSaghir
  sources:
    - work: openiti
      at: 0246QasimRassi.DalilSaghir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hijra-li-al-zalimin
  name:
    ar: الهجرة للظالمين
    en: al-Hijra li-l-Zalimin
    translit: al-Hijrah lil-ẓālimīn
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0246QasimRassi.HijraLiZalimin
  sources:
    - work: openiti
      at: 0246QasimRassi.HijraLiZalimin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madih-al-quran-al-kabir
  name:
    ar: مديح القرآن الكبير
    en: Madih al-Qur'an al-Kabir
    translit: Madīḥ al-Qurʼān al-kabīr
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0246QasimRassi.MadihQuranKabir
  sources:
    - work: openiti
      at: 0246QasimRassi.MadihQuranKabir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maknun-li-al-qasim-al-rassi
  name:
    ar: المكنون للقاسم الرسي
    en: al-Maknun li-l-Qasim al-Rassi
    translit: al-Maknūn lil-Qāsim al-Rassī
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0246QasimRassi.Maknun
  sources:
    - work: openiti
      at: 0246QasimRassi.Maknun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-zindiq-li-al-qasim-al-rassi
  name:
    ar: الرد على الزنديق للقاسم الرسي
    en: al-Radd ala al-Zindiq li-l-Qasim al-Rassi
    translit: al-Radd ʻalá al-zindīq lil-Qāsim al-Rassī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0246QasimRassi.RaddCalaZindiq
  sources:
    - work: openiti
      at: 0246QasimRassi.RaddCalaZindiq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-nasara-li-al-qasim-al-rassi
  name:
    ar: الرد على النصارى للقاسم الرسي
    en: al-Radd ala al-Nasara li-l-Qasim al-Rassi
    translit: al-Radd ʻalá al-Naṣārá lil-Qāsim al-Rassī
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 0246QasimRassi.RaddCalaNasara
  sources:
    - work: tdv
      at: ressi
      for:
        - name
        - author
    - work: openiti
      at: 0246QasimRassi.RaddCalaNasara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munazara-maa-mulhid-al-qasim-al-rassi
  name:
    ar: مناظرة مع ملحد للقاسم الرسي
    en: Munazara ma'a Mulhid li-l-Qasim al-Rassi
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0246QasimRassi.MunazaraMacaMulhid
  sources:
    - work: openiti
      at: 0246QasimRassi.MunazaraMacaMulhid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tathbit-al-imama-al-qasim-al-rassi
  name:
    ar: تثبيت الإمامة للقاسم الرسي
    en: Tathbit al-Imama li-l-Qasim al-Rassi
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0246QasimRassi.TathbitImama
  sources:
    - work: openiti
      at: 0246QasimRassi.TathbitImama
      for:
        - name
        - author
  review:
    status: model-labelled
