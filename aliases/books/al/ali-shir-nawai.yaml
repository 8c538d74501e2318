- id: khamsat-nawai
  name:
    ar: خمسة نوائي
    en: Khamsat Nawa'i
    translit: Khamsat Nawāʼī
  language: chg
  genres:
    - poetry
  prominence: 3
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled

- id: muhakamat-al-lughatayn
  name:
    ar: محاكمة اللغتين
    en: Muhakamat al-Lughatayn
  language: chg
  genres:
    - philology
  prominence: 2
  note: Written in Chagatai Turkic.
  sources:
    - work: kashf
      at: 2/1611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-al-nafais
  name:
    ar: مجالس النفائس
    en: Majalis al-Nafa'is
  language: chg
  genres:
    - biography
  prominence: 2
  note: Written in Chagatai Turkic.
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sadd-i-iskandari
  name:
    ar: سد إسكندري
    en: Sadd-i Iskandari
    translit: Sadd-i Iskandarī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/982
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_3351
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: navadir-al-shabab
  name:
    ar: نوادر الشباب
    en: Navadir al-Shabab
    translit: Navādir al-shabāb
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1979
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_23237
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: farhad-va-shirin-li-ali-shir-nawai
  name:
    ar: فرهاد وشيرين لعلي شير نوائي
    en: Farhad va Shirin li-Ali Shir Nawa'i
    translit: Farhād va Shīrīn li-ʻAlī Shīr Nawāʼī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_20321
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khazain-al-maani
  name:
    ar: خزائن المعاني
    en: Khaza'in al-Ma'ani
    translit: Khazāʼin al-maʻānī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ali-sir-nevai
      for:
        - name
        - author
    - work: fihrist
      at: work_23236
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lisan-al-tayr
  name:
    ar: لسان الطير
    en: Lisan al-Tayr
    translit: Lisān al-ṭayr
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1550
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_23290
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: badai-al-wasat
  name:
    ar: بدائع الوسط
    en: Bada'i al-Wasat
    translit: Badāʼiʻ al-wasaṭ
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: kahhala
      at: 7/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mahbub-al-qulub-li-ali-shir-nawai
  name:
    ar: محبوب القلوب لعلي شير نوائي
    en: Mahbub al-Qulub li-Ali Shir Nawa'i
    translit: Maḥbūb al-qulūb li-ʻAlī Shīr Nawāʼī
  language: chg
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: kahhala
      at: 7/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayrat-al-abrar
  name:
    ar: حيرة الأبرار
    en: Hayrat al-Abrar
    translit: Ḥayrat al-abrār
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_4775
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sabah-i-sayyarah-li-ali-shir-nawai
  name:
    ar: سبعه سياره لعلي شير نوائي
    en: Sab'ah-i Sayyarah li-Ali Shir Nawa'i
    translit: Sabʻah-ʼi sayyārah li-ʻAlī Shīr Nawāʼī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_5392
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: gharaib-al-sighar
  name:
    ar: غرائب الصغر
    en: Ghara'ib al-Sighar
    translit: Gharāʼib al-ṣighar
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_8638
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: layla-va-majnun-li-ali-shir-nawai
  name:
    ar: ليلى ومجنون لعلي شير نوائي
    en: Layla va Majnun li-Ali Shir Nawa'i
    translit: Laylá va Majnūn li-ʻAlī Shīr Nawāʼī
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: fihrist
      at: work_21374
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: badai-al-bidaya
  name:
    ar: بدائع البداية
    en: Bada'i al-Bidaya
    translit: Badāʼiʻ al-bidāyah
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ali-sir-nevai
      for:
        - name
        - author
    - work: fihrist
      at: work_23234
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fawaid-al-kibar
  name:
    ar: فوائد الكبر
    en: Fawa'id al-Kibar
    translit: Fawāʼid al-kibar
  language: chg
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_23235
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: munshaat-nawai
  name:
    ar: منشآت نوائي
    en: Munsha'at Nawa'i
  language: chg
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/740
      for:
        - author
      says:
        name: منشآت
    - work: fihrist
      at: work_23238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-muslimin
  name:
    ar: سراج المسلمين
    en: Siraj al-Muslimin
  language: chg
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
    - work: kashf
      at: 2/984
      for:
        - name
        - author
  review:
    status: model-labelled
