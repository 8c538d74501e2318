- id: al-kashkul-al-amili
  name:
    ar: الكشكول
    en: al-Kashkul
    translit: al-Kashkūl
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - كشكول البهائي
  editions:
    - shamela: 1571
      editor: محمد عبد الكريم النمري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1998
      volumes: 2
  ids:
    openiti: 1031BahaDinCamili.Kashkul
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: kahhala
      at: 9/242
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-hisab
  name:
    ar: خلاصة الحساب
    en: Khulasat al-Hisab
    translit: Khulāṣat al-ḥisāb
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Essence of Arithmetic
  translations:
    - language: de
      title: Essenz der Rechenkunst
  sources:
    - work: kashf
      at: 1/720
      for:
        - name
        - author
    - work: fihrist
      at: work_4467
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-samadiyya
  name:
    ar: الفوائد الصمدية
    en: al-Fawa'id al-Samadiyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الصمدية
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: kahhala
      at: 9/242
      for:
        - name
        - author
    - work: fihrist
      at: work_11372
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-usul
  name:
    ar: زبدة الأصول
    en: Zubdat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-falah
  name:
    ar: مفتاح الفلاح
    en: Miftah al-Falah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nan-wa-halwa
  name:
    ar: نان وحلوا
    en: Nan wa-Halwa
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1922
      for:
        - name
        - author
    - work: fihrist
      at: work_2067
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-i-abbasi
  name:
    ar: جامع عباسي
    en: Jami-i Abbasi
  language: fa
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-habl-al-matin
  name:
    ar: الحبل المتين
    en: al-Habl al-Matin
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashrih-al-aflak
  name:
    ar: تشريح الأفلاك
    en: Tashrih al-Aflak
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: kahhala
      at: 9/242
      for:
        - name
        - author
    - work: fihrist
      at: work_11416
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashriq-al-shamsayn-wa-iksir-al-saadatayn
  name:
    ar: مشرق الشمسين وإكسير السعادتين
    en: Mashriq al-Shamsayn wa-Iksir al-Sa'adatayn
    translit: Mashriq al-shamsayn wa-iksīr al-saʻādatayn
  genres:
    - jafari-fiqh
  prominence: 2
  ids:
    openiti: 1031BahaDinCamili.MashriqShamsayn
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: openiti
      at: 1031BahaDinCamili.MashriqShamsayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-al-maqasid-li-baha-al-din-al-amili
  name:
    ar: توضيح المقاصد لبهاء الدين العاملي
    en: Tawdih al-Maqasid li-Baha al-Din al-Amili
    translit: Tawḍīḥ al-maqāṣid li-Bahāʼ al-Dīn al-ʻĀmilī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1031BahaDinCamili.TawdihMaqasid
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: openiti
      at: 1031BahaDinCamili.TawdihMaqasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfah-i-hatimi
  name:
    ar: تحفه حاتمي
    en: Tuhfah-i Hatimi
    translit: Tuḥfah-ʼi Ḥātimī
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_11361
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-sahifa-fi-al-asturlab
  name:
    ar: الصحيفة في الأسطرلاب
    en: al-Sahifa fi al-Asturlab
    translit: al-Ṣaḥīfah fī al-asṭurlāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/273
      for:
        - name
        - author
    - work: fihrist
      at: work_10647
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadiqa-al-hilaliyya
  name:
    ar: الحديقة الهلالية
    en: al-Hadiqa al-Hilaliyya
    translit: al-Ḥadīqah al-hilālīyah
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 1031BahaDinCamili.HadiqaHilaliyya
  sources:
    - work: openiti
      at: 1031BahaDinCamili.HadiqaHilaliyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shir-wa-shakar
  name:
    ar: شير وشكر
    en: Shir wa-Shakar
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_8601
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
