- id: al-rawd-al-basim-fi-hawadith-al-umr-wa-al-tarajim
  name:
    ar: الروض الباسم في حوادث العمر والتراجم
    en: al-Rawd al-Basim fi Hawadith al-Umr wa-l-Tarajim
  genres:
    - history
    - biography
  prominence: 1
  editions:
    - shamela: 860
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1435/2014
      volumes: 4
  sources:
    - work: shamela
      at: "860"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-sirat-al-rasul
  name:
    ar: غاية السول في سيرة الرسول
    en: Ghayat al-Sul fi Sirat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6591
      editor: محمد كمال الدين عز الدين علي
      publisher: عالم الكتب
      place: بيروت
      year: 1408/1988
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.GhayatSul
  sources:
    - work: idah
      at: 2/139
      for:
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-amal-fi-dhayl-al-duwal
  name:
    ar: نيل الأمل في ذيل الدول
    en: Nayl al-Amal fi Dhayl al-Duwal
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 17097
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1422/2002
      volumes: 9
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.NaylAmal
  sources:
    - work: openiti
      at: 0920IbnKhalilZaynDinMalati.NaylAmal
      for:
        - author
    - work: shamela
      at: "17097"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majma-al-mufannan
  name:
    ar: المجمع المفنن بالمعجم المعنون
    en: al-Majma al-Mufannan bi-l-Mu'jam al-Mu'anwan
    translit: al-Majmaʻ al-mufannan bi-al-muʻjam al-muʻanwan
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1604
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-wasim-abd-al-basit-al-malati
  name:
    ar: الدر الوسيم لعبد الباسط الملطي
    en: al-Durr al-Wasim li-Abd al-Basit al-Malati
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
    - work: kashf
      at: 1/737
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-asatin-fiman-waliya-mulk-misr
  name:
    ar: نزهة الأساطين فيمن ولي ملك مصر من السلاطين
    en: Nuzhat al-Asatin fiman Waliya Mulk Misr min al-Salatin
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/68
      for:
        - author
      says:
        name: نزهة السلاطين فيمن ولي ملك مصر من السلاطين
    - work: hadiyya
      at: 1/494
      for:
        - author
      says:
        name: نزهة السلاطين فيمن ولى ملك مصر من السلاطين
  review:
    status: model-labelled

- id: al-qawl-al-khass-fi-tafsir-surat-al-ikhlas
  name:
    ar: القول الخاص في تفسير سورة الإخلاص
    en: al-Qawl al-Khass fi Tafsir Surat al-Ikhlas
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 5/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-maqtuf-fi-makharij-al-huruf
  name:
    ar: الزهر المقطوف في مخارج الحروف
    en: al-Zahr al-Maqtuf fi Makharij al-Huruf
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 5/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-manus-fi-hashiyat-al-qamus
  name:
    ar: القول المأنوس في حاشية القاموس
    en: al-Qawl al-Ma'nus fi Hashiyat al-Qamus
  genres:
    - dictionaries
  prominence: 1
  relations:
    gloss-on:
      - al-qamus-al-muhit
  sources:
    - work: kahhala
      at: 5/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/494
      for:
        - name
        - author
  review:
    status: model-labelled
