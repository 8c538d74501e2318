- id: shams-al-maarif
  name:
    ar: شمس المعارف الكبرى
    en: Shams al-Ma'arif al-Kubra
    translit: Shams al-maʻārif al-kubrá
  attribution: disputed
  attribution_note: Modern research regards the long version as a later compilation under al-Buni's name.
  genres:
    - other-sciences
  prominence: 4
  aliases:
    short-title:
      - شمس المعارف
    full-title:
      - شمس المعارف ولطائف العوارف
    english-title:
      - The Sun of Knowledge
    english-gloss:
      - The Sun of Gnosis
      - The Book of the Sun of Gnosis and the Subtleties of Elevated Things
  note: The long version that circulates under his name is a later compilation.
  sources:
    - work: kashf
      at: 2/1062
      for:
        - author
    - work: hadiyya
      at: 1/90
      for:
        - author
    - work: fihrist
      at: work_3406
      for:
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-fi-asrar-al-huruf-al-ulwiyyat
  name:
    ar: لطائف الإشارات في أسرار الحروف العلويات
    en: Lata'if al-Isharat fi Asrar al-Huruf al-Ulwiyyat
    translit: Laṭāʼif al-ishārāt fī asrār al-ḥurūf al-ʻulwīyāt
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1551
      for:
        - name
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: tdv
      at: buni-ahmed-b-ali
      for:
        - name
        - author
    - work: fihrist
      at: work_4131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-nuraniyya
  name:
    ar: اللمعة النورانية في الأوراد الربانية
    en: al-Lum'a al-Nuraniyya fi al-Awrad al-Rabbaniyya
    translit: al-Lumʻah al-nūrānīyah fī al-awrād al-rabbānīyah
  genres:
    - piety
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1566
      for:
        - name
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: fihrist
      at: work_4934
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qabas-al-iqtida
  name:
    ar: قبس الاقتداء إلى وفق السعادة
    en: Qabas al-Iqtida ila Wafq al-Sa'ada
    translit: Qabas al-iqtidāʼ ilá wafq al-saʻādah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1315
      for:
        - name
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-wuquf
  name:
    ar: بحر الوقوف في علم الأوفاق والحروف
    en: Bahr al-Wuquf fi Ilm al-Awfaq wa-l-Huruf
    translit: Baḥr al-wuqūf fī ʻilm al-awfāq wa-al-ḥurūf
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/227
      for:
        - name
        - author
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaqif-al-ghayat
  name:
    ar: مواقف الغايات في أسرار الرياضات
    en: Mawaqif al-Ghayat fi Asrar al-Riyadat
    translit: Mawāqif al-ghāyāt fī asrār al-riyāḍāt
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1893
      for:
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-qasidin-wa-nihayat-al-wasilin
  name:
    ar: هداية القاصدين ونهاية الواصلين
    en: Hidayat al-Qasidin wa-Nihayat al-Wasilin
    translit: Hidāyat al-qāṣidīn wa-nihāyat al-wāṣilīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/2041
      for:
        - name
        - author
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-al-rumuz-wa-ibda-al-kunuz
  name:
    ar: إظهار الرموز وإبداء الكنوز
    en: Izhar al-Rumuz wa-Ibda al-Kunuz
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
    - work: kashf
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzil-al-arwah-fi-qawalib-al-ashbah
  name:
    ar: تنزيل الأرواح في قوالب الأشباح
    en: Tanzil al-Arwah fi Qawalib al-Ashbah
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/90
      for:
        - name
        - author
    - work: kashf
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashhad-al-asna-fi-sharh-asma-allah-al-husna
  name:
    ar: المشهد الأسنى في شرح أسماء الله الحسنى
    en: al-Mashhad al-Asna fi Sharh Asma Allah al-Husna
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: kashf
      at: 2/1696
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mudih-al-tariq-fi-sharh-asma-allah-al-husna
  name:
    ar: موضح الطريق في شرح أسماء الله الحسنى
    en: Mudih al-Tariq fi Sharh Asma Allah al-Husna
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/91
      for:
        - author
    - work: kashf
      at: 2/1904
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khasais-al-sirr-al-karim
  name:
    ar: خصائص السر الكريم في فضل بسم الله الرحمن الرحيم
    en: Khasa'is al-Sirr al-Karim fi Fadl Bism Allah al-Rahman al-Rahim
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/90
      for:
        - author
      says:
        name: خصائص سر الكريم في فضائل بسم الله الرحمن الرحيم
    - work: idah
      at: 1/430
      for:
        - name
        - author
  review:
    status: model-labelled
