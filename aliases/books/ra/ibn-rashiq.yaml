- id: al-umda-ibn-rashiq
  name:
    ar: العمدة في محاسن الشعر وآدابه
    en: al-Umda fi Mahasin al-Shi'r wa-Adabihi
    translit: al-ʻUmdah fī maḥāsin al-shiʻr wa-ādābih
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - العمدة
  editions:
    - shamela: 10909
      editor: محمد محيي الدين عبد الحميد
      publisher: دار الجيل
      year: 1401/1981
      volumes: 2
  ids:
    openiti: 0463IbnRashiqQayrawani.CumdaFiMahasinShicr
  sources:
    - work: kashf
      at: 2/1169
      for:
        - author
    - work: hadiyya
      at: 1/276
      for:
        - author
  review:
    status: model-labelled

- id: quradat-al-dhahab
  name:
    ar: قراضة الذهب في نقد أشعار العرب
    en: Quradat al-Dhahab fi Naqd Ash'ar al-Arab
    translit: Qurāḍat al-dhahab fī naqd ashʻār al-ʻArab
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1323
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: kahhala
      at: 3/225
      for:
        - name
        - author
    - work: zirikli
      at: ابن رشيق
      for:
        - name
        - author
    - work: tdv
      at: ibn-resik-el-kayrevani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-rashiq-al-qayrawani
  name:
    ar: ديوان ابن رشيق القيرواني
    en: Diwan Ibn Rashiq al-Qayrawani
    translit: Dīwān Ibn Rashīq al-Qayrawānī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0463IbnRashiqQayrawani.Diwan
  sources:
    - work: zirikli
      at: ابن رشيق
      for:
        - author
    - work: openiti
      at: 0463IbnRashiqQayrawani.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shudhudh-fi-al-lugha
  name:
    ar: الشذوذ في اللغة
    en: al-Shudhudh fi al-Lugha
    translit: al-Shudhūdh fī al-lughah
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1029
      for:
        - author
    - work: hadiyya
      at: 1/276
      for:
        - author
    - work: kahhala
      at: 3/225
      for:
        - author
  review:
    status: model-labelled

- id: sajur-al-kalb
  name:
    ar: ساجور الكلب
    en: Sajur al-Kalb
    translit: Sājūr al-kalb
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/973
      for:
        - name
        - author
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ishkal-wa-daf-al-muhal
  name:
    ar: رفع الإشكال ودفع المحال
    en: Raf al-Ishkal wa-Daf al-Muhal
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: idah
      at: 1/577
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faskh-al-mulah-wa-naskh-al-lumah
  name:
    ar: فسخ الملح ونسخ اللمح
    en: Faskh al-Mulah wa-Naskh al-Lumah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: idah
      at: 2/190
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nujh-al-talab
  name:
    ar: نجح الطلب
    en: Nujh al-Talab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/276
      for:
        - name
        - author
    - work: idah
      at: 2/626
      for:
        - name
        - author
  review:
    status: model-labelled
