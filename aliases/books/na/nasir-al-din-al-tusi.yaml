- id: tajrid-al-itiqad
  name:
    ar: تجريد الاعتقاد
    en: Tajrid al-I'tiqad
    translit: Tajrīd al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - تجريد العقائد
      - تجريد الكلام
    english-gloss:
      - The Abstract of Belief
      - Summation of Belief
  sources:
    - work: kashf
      at: 1/346
      for:
        - author
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: akhlaq-i-nasiri
  name:
    ar: أخلاق ناصري
    en: Akhlaq-i Nasiri
    translit: Akhlāq-i Nāṣirī
  language: fa
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Nasirean Ethics
    english-gloss:
      - Ethics for Nasir
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_312
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-ilm-al-haya
  name:
    ar: التذكرة في علم الهيئة
    en: al-Tadhkira fi Ilm al-Hay'a
    translit: al-Tadhkirah fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-title:
      - Memoir on Astronomy
  sources:
    - work: kashf
      at: 1/391
      for:
        - author
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-isharat-al-tusi
  name:
    ar: شرح الإشارات والتنبيهات
    en: Sharh al-Isharat wa-l-Tanbihat
    translit: Sharḥ al-Ishārāt wa-al-tanbīhāt
  genres:
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - شرح الإشارات
    popular-name:
      - حل مشكلات الإشارات
  relations:
    commentary-on:
      - al-isharat-wa-al-tanbihat
  sources:
    - work: kashf
      at: 1/687
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-majisti
  name:
    ar: تحرير المجسطي
    en: Tahrir al-Majisti
  genres:
    - exact-sciences
  prominence: 2
  relations:
    study-of:
      - al-majisti
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asas-al-iqtibas
  name:
    ar: أساس الاقتباس
    en: Asas al-Iqtibas
  language: fa
  genres:
    - logic
  prominence: 2
  sources:
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
    - work: fihrist
      at: work_20307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-muhassal
  name:
    ar: تلخيص المحصل
    en: Talkhis al-Muhassal
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - muhassal-afkar-al-mutaqaddimin
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-usul-uqlidis
  name:
    ar: تحرير أصول أقليدس
    en: Tahrir Usul Uqlidis
  genres:
    - exact-sciences
  prominence: 2
  relations:
    study-of:
      - usul-uqlidis
  sources:
    - work: kahhala
      at: 11/207
      for:
        - author
  review:
    status: model-labelled

- id: al-zij-al-ilkhani
  name:
    ar: الزيج الإيلخاني
    en: al-Zij al-Ilkhani
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Ilkhanic Tables
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_2864
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awsaf-al-ashraf
  name:
    ar: أوصاف الأشراف
    en: Awsaf al-Ashraf
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Attributes of the Noble
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_1446
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tansuq-namah-i-ilkhani
  name:
    ar: تنسوق نامه إيلخاني
    en: Tansuq Namah-i Ilkhani
    translit: Tansūq nāmah-ʼi Īlkhānī
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/495
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: fihrist
      at: work_870
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: bist-bab-dar-marifat-i-usturlab
  name:
    ar: بيست باب در معرفت أسطرلاب
    en: Bist Bab dar Ma'rifat-i Usturlab
    translit: Bīst bāb dar maʻrifat-i usṭurlāb
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/264
      for:
        - author
        - language
    - work: hadiyya
      at: 2/131
      for:
        - author
    - work: fihrist
      at: work_7164
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: zubdat-al-idrak
  name:
    ar: زبدة الإدراك في هيئة الأفلاك
    en: Zubdat al-Idrak fi Hay'at al-Aflak
    translit: Zubdat al-idrāk fī hayʼat al-aflāk
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/950
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-aqaid-li-nasir-al-din-al-tusi
  name:
    ar: قواعد العقائد لنصير الدين الطوسي
    en: Qawa'id al-Aqa'id li-Nasir al-Din al-Tusi
    translit: Qawāʻid al-ʻaqāʼid li-Naṣīr al-Dīn al-Ṭūsī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
    - work: kahhala
      at: 11/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-qina
  name:
    ar: كشف القناع عن أسرار الشكل القطاع
    en: Kashf al-Qina an Asrar al-Shakl al-Qatta
    translit: Kashf al-qināʻ ʻan asrār al-shakl al-qaṭṭāʻ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-faraid
  name:
    ar: جواهر الفرائض
    en: Jawahir al-Fara'id
    translit: Jawāhir al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  ids:
    openiti: 0672NasirDinTusi.JawahirFaraid
  sources:
    - work: openiti
      at: 0672NasirDinTusi.JawahirFaraid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-mantiq
  name:
    ar: تجريد المنطق
    en: Tajrid al-Mantiq
    translit: Tajrīd al-manṭiq
  genres:
    - logic
  prominence: 2
  ids:
    openiti: 0672NasirDinTusi.TajridMantiq
  sources:
    - work: openiti
      at: 0672NasirDinTusi.TajridMantiq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masari-al-musari
  name:
    ar: مصارع المصارع
    en: Masari al-Musari
    translit: Maṣāriʻ al-muṣāriʻ
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0672NasirDinTusi.MasaricMusaric
  sources:
    - work: openiti
      at: 0672NasirDinTusi.MasaricMusaric
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-zahirat-al-falak
  name:
    ar: تحرير ظاهرات الفلك
    en: Tahrir Zahirat al-Falak
    translit: Taḥrīr Ẓāhirāt al-falak
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_4476
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-hisab
  name:
    ar: جوامع الحساب بالتخت والتراب
    en: Jawami al-Hisab bi-l-Takht wa-l-Turab
    translit: Jawāmiʻ al-ḥisāb bi-al-takht wa-al-turāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_6223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: si-fasl
  name:
    ar: سي فصل
    en: Si Fasl
    translit: Sī faṣl
  language: fa
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1010
      for:
        - name
        - author
    - work: hadiyya
      at: 2/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-kitab-al-mafrudat
  name:
    ar: تحرير كتاب المفروضات
    en: Tahrir Kitab al-Mafrudat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_4473
      for:
        - author
      says:
        name: كتاب المفروضات لثابت بن قرّة
  review:
    status: model-labelled

- id: tahrir-kitab-al-ukar
  name:
    ar: تحرير كتاب الأكر
    en: Tahrir Kitab al-Ukar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_6328
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-kitab-al-kura-al-mutaharrika
  name:
    ar: تحرير كتاب الكرة المتحركة
    en: Tahrir Kitab al-Kura al-Mutaharrika
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_6329
      for:
        - author
      says:
        name: كتاب الكرة المتحرّكة
  review:
    status: model-labelled
