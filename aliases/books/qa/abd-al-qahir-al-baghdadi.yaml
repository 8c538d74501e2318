- id: al-farq-bayn-al-firaq
  name:
    ar: الفرق بين الفرق
    en: al-Farq bayn al-Firaq
    translit: al-Farq bayna al-firaq
  genres:
    - sects
  prominence: 4
  aliases:
    full-title:
      - الفرق بين الفرق وبيان الفرقة الناجية
    english-title:
      - Moslem Schisms and Sects
    english-gloss:
      - The Difference between the Sects
      - The Distinction between the Sects
  translations:
    - language: tr
      title: Mezhepler Arasındaki Farklar
  editions:
    - shamela: 6520
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1977 CE
    - editor: محمد محيي الدين عبد الحميد
      publisher: مكتبة محمد علي صبيح
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0429IbnTahirBaghdadi.FarqBaynaFiraq
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usul-al-din-al-baghdadi
  name:
    ar: أصول الدين
    en: Usul al-Din
    translit: Uṣūl al-dīn
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled

- id: tafdil-al-faqir-al-sabir
  name:
    ar: تفضيل الفقير الصابر على الغني الشاكر
    en: Tafdil al-Faqir al-Sabir ala al-Ghani al-Shakir
    translit: Tafḍīl al-faqīr al-ṣābir ʻalá al-ghanī al-shākir
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/462
      for:
        - name
        - author
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadaih-al-mutazila-li-abd-al-qahir-al-baghdadi
  name:
    ar: فضائح المعتزلة لعبد القاهر البغدادي
    en: Fada'ih al-Mu'tazila li-Abd al-Qahir al-Baghdadi
    translit: Faḍāʼiḥ al-Muʻtazilah li-ʻAbd al-Qāhir al-Baghdādī
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 2/1274
      for:
        - name
        - author
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawil-mutashabih-al-akhbar
  name:
    ar: تأويل متشابه الأخبار
    en: Ta'wil Mutashabih al-Akhbar
    translit: Taʼwīl mutashābih al-akhbār
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/335
      for:
        - name
        - author
    - work: hadiyya
      at: 1/606
      for:
        - author
  review:
    status: model-labelled

- id: al-milal-wa-al-nihal-li-abd-al-qahir-al-baghdadi
  name:
    ar: الملل والنحل لعبد القاهر البغدادي
    en: al-Milal wa-l-Nihal li-Abd al-Qahir al-Baghdadi
    translit: al-Milal wa-al-niḥal li-ʻAbd al-Qāhir al-Baghdādī
  genres:
    - sects
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-fi-al-hisab
  name:
    ar: التكملة في الحساب
    en: al-Takmila fi al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/471
      for:
        - name
        - author
    - work: tdv
      at: abdulkahir-el-bagdadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-mada-an-usul-al-huda
  name:
    ar: بلوغ المدى عن أصول الهدى
    en: Bulugh al-Mada an Usul al-Huda
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - author
    - work: kashf
      at: 1/254
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-iman-wa-usulih
  name:
    ar: كتاب الإيمان وأصوله
    en: Kitab al-Iman wa-Usulih
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
    - work: kashf
      at: 2/1401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-nur-wa-madarik-al-surur
  name:
    ar: مشارق النور ومدارك السرور
    en: Mashariq al-Nur wa-Madarik al-Surur
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/606
      for:
        - name
        - author
    - work: idah
      at: 2/485
      for:
        - name
        - author
  review:
    status: model-labelled
