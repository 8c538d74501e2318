- id: al-manazir
  name:
    ar: كتاب المناظر
    en: Kitab al-Manazir
    translit: Kitāb al-Manāẓir
  genres:
    - exact-sciences
  prominence: 4
  aliases:
    english-title:
      - The Optics of Ibn al-Haytham
    english-gloss:
      - Book of Optics
      - De Aspectibus
      - Opticae Thesaurus
  editions:
    - editor: عبد الحميد صبرة
      publisher: المجلس الوطني للثقافة والفنون والآداب
      place: الكويت
  ids:
    openiti: 0430IbnHaytham.Manazir
  sources:
    - work: kahhala
      at: 3/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shukuk-ala-batlamyus
  name:
    ar: الشكوك على بطلميوس
    en: al-Shukuk ala Batlamyus
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - Doubts Concerning Ptolemy
  sources:
    - work: fihrist
      at: work_3178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-hayat-al-alam
  name:
    ar: مقالة في هيئة العالم
    en: Maqala fi Hay'at al-Alam
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - On the Configuration of the World
  sources:
    - work: hadiyya
      at: 2/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-amal-al-nujumiyya
  name:
    ar: تصحيح الأعمال النجومية
    en: Tashih al-A'mal al-Nujumiyya
    translit: Taṣḥīḥ al-aʻmāl al-nujūmīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: idah
      at: 1/292
      for:
        - name
        - author
    - work: fihrist
      at: work_3177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-tarbi-al-daira-li-ibn-al-haytham
  name:
    ar: مقالة في تربيع الدائرة لابن الهيثم
    en: Maqala fi Tarbi al-Da'ira li-Ibn al-Haytham
    translit: Maqālah fī tarbīʻ al-dāʼirah li-Ibn al-Haytham
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/68
      for:
        - name
        - author
    - work: tdv
      at: ibnul-heysem
      for:
        - name
        - author
    - work: fihrist
      at: work_10676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istikhraj-samt-al-qibla-li-ibn-al-haytham
  name:
    ar: استخراج سمت القبلة لابن الهيثم
    en: Istikhraj Samt al-Qibla li-Ibn al-Haytham
    translit: Istikhrāj samt al-qiblah li-Ibn al-Haytham
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: fihrist
      at: work_3173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istikhraj-irtifa-al-qutb
  name:
    ar: استخراج ارتفاع القطب
    en: Istikhraj Irtifa al-Qutb
    translit: Istikhrāj irtifāʻ al-quṭb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: fihrist
      at: work_3175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istikhraj-amidat-al-jibal
  name:
    ar: استخراج أعمدة الجبال
    en: Istikhraj A'midat al-Jibal
    translit: Istikhrāj aʻmidat al-jibāl
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: fihrist
      at: work_3180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqwim-al-sinaa-al-tibbiyya
  name:
    ar: تقويم الصناعة الطبية
    en: Taqwim al-Sina'a al-Tibbiyya
    translit: Taqwīm al-ṣināʻah al-ṭibbīyah
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/67
      for:
        - name
        - author
    - work: idah
      at: 1/315
      for:
        - name
        - author
    - work: kahhala
      at: 9/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-daw-al-qamar-li-ibn-al-haytham
  name:
    ar: مقالة في ضوء القمر لابن الهيثم
    en: Maqala fi Daw al-Qamar li-Ibn al-Haytham
    translit: Maqālah fī ḍawʼ al-qamar li-Ibn al-Haytham
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/68
      for:
        - name
        - author
    - work: kahhala
      at: 3/215
      for:
        - author
      says:
        name: مقالة في الضوء
    - work: tdv
      at: ibnul-heysem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-usul-al-hisab
  name:
    ar: الجامع في أصول الحساب
    en: al-Jami fi Usul al-Hisab
    translit: al-Jāmiʻ fī uṣūl al-ḥisāb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/67
      for:
        - name
        - author
    - work: idah
      at: 2/285
      for:
        - name
        - author
    - work: kahhala
      at: 3/215
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-surat-al-kusuf
  name:
    ar: مقالة في صورة الكسوف
    en: Maqala fi Surat al-Kusuf
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_3171
      for:
        - author
      says:
        name: في صورة الكسوف
  review:
    status: model-labelled

- id: maqala-fi-harakat-al-qamar-ibn-al-haytham
  name:
    ar: مقالة في حركة القمر لابن الهيثم
    en: Maqala fi Harakat al-Qamar li-Ibn al-Haytham
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_3172
      for:
        - author
      says:
        name: في حركة القمر
  review:
    status: model-labelled

- id: maqala-fi-adwa-al-kawakib
  name:
    ar: مقالة في أضواء الكواكب
    en: Maqala fi Adwa al-Kawakib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_3176
      for:
        - author
      says:
        name: في أضواء الكواكب
  review:
    status: model-labelled
