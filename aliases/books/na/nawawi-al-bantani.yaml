- id: marah-labid
  name:
    ar: مراح لبيد لكشف معنى القرآن المجيد
    en: Marah Labid
    translit: Marāḥ labīd li-kashf maʻná al-Qurʼān al-majīd
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - مراح لبيد
    popular-name:
      - التفسير المنير لمعالم التنزيل
  editions:
    - shamela: 22769
      editor: محمد أمين الضناوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417
  ids:
    openiti: 1316IbnCumarBantaniJawi.MarahLabid
  review:
    status: model-labelled

- id: nihayat-al-zayn
  name:
    ar: نهاية الزين في إرشاد المبتدئين
    en: Nihayat al-Zayn
    translit: Nihāyat al-zayn fī irshād al-mubtadiʼīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية الزين
  editions:
    - shamela: 6146
      publisher: دار الفكر
      place: بيروت
  ids:
    openiti: 1316IbnCumarBantaniJawi.NihayatZayn
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: kahhala
      at: 12/83
      for:
        - author
  review:
    status: model-labelled

- id: kashifat-al-saja
  name:
    ar: كاشفة السجا في شرح سفينة النجا
    en: Kashifat al-Saja
    translit: Kāshifat al-sajā fī sharḥ Safīnat al-najā
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - كاشفة السجا
  relations:
    commentary-on:
      - safinat-al-naja
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
    - work: kahhala
      at: 12/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-zalam
  name:
    ar: نور الظلام شرح منظومة عقيدة العوام
    en: Nur al-Zalam
    translit: Nūr al-ẓalām sharḥ manẓūmat ʻAqīdat al-ʻawāmm
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - نور الظلام
  relations:
    commentary-on:
      - aqidat-al-awamm
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
  review:
    status: model-labelled

- id: nasaih-al-ibad
  name:
    ar: نصائح العباد
    en: Nasa'ih al-Ibad
    translit: Naṣāʼiḥ al-ʻibād
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - Advice for the Servants
  review:
    status: model-labelled

- id: uqud-al-lujayn
  name:
    ar: عقود اللجين في بيان حقوق الزوجين
    en: Uqud al-Lujayn
    translit: ʻUqūd al-lujayn fī bayān ḥuqūq al-zawjayn
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - عقود اللجين
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
    - work: kahhala
      at: 11/87
      for:
        - author
  review:
    status: model-labelled

- id: maraqi-al-ubudiyya
  name:
    ar: مراقي العبودية شرح بداية الهداية
    en: Maraqi al-Ubudiyya
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - مراقي العبودية
  relations:
    commentary-on:
      - bidayat-al-hidaya
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tijan-al-darari
  name:
    ar: تيجان الدراري
    en: Tijan al-Darari
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qami-al-tughyan
  name:
    ar: قامع الطغيان
    en: Qami al-Tughyan
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thimar-al-yania
  name:
    ar: الثمار اليانعة في شرح الرياض البديعة
    en: al-Thimar al-Yani'a fi Sharh al-Riyad al-Badi'a
    translit: al-Thimār al-yāniʻah fī sharḥ al-Riyāḍ al-badīʻah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
      says:
        name: الثمار اليانعة المنيعة في شرح الرياض البديعة
    - work: idah
      at: 1/346
      for:
        - author
      says:
        name: الثمار اليانعة المنيعة على الرياض البديعة
    - work: kahhala
      at: 12/83
      for:
        - author
      says:
        name: الثمار اليانعة المنيعة على الرياض البديعة
  review:
    status: model-labelled

- id: mirqat-suud-al-tasdiq
  name:
    ar: مرقاة صعود التصديق في شرح سلم التوفيق
    en: Mirqat Su'ud al-Tasdiq fi Sharh Sullam al-Tawfiq
    translit: Mirqāt ṣuʻūd al-taṣdīq fī sharḥ Sullam al-tawfīq
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - sullam-al-tawfiq
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/468
      for:
        - name
        - author
    - work: kahhala
      at: 12/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-bahiyya-fi-sharh-al-khasais-al-nabawiyya
  name:
    ar: الدرر البهية في شرح الخصائص النبوية
    en: al-Durar al-Bahiyya fi Sharh al-Khasa'is al-Nabawiyya
    translit: al-Durar al-bahīyah fī sharḥ al-khaṣāʼiṣ al-nabawīyah
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/464
      for:
        - name
        - author
    - work: kahhala
      at: 12/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-qawl-al-hathith
  name:
    ar: تنقيح القول الحثيث
    en: Tanqih al-Qawl al-Hathith
    translit: Tanqīḥ al-qawl al-ḥathīth
  genres:
    - hadith-commentary
  prominence: 2
  ids:
    openiti: 1316IbnCumarBantaniJawi.TanqihQawl
  sources:
    - work: openiti
      at: 1316IbnCumarBantaniJawi.TanqihQawl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatr-al-ghayth-fi-sharh-masail-abi-al-layth
  name:
    ar: قطر الغيث في شرح مسائل أبي الليث
    en: Qatr al-Ghayth fi Sharh Masa'il Abi al-Layth
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - قطر الغيث
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/235
      for:
        - name
        - author
    - work: tdv
      at: nevevi-muhammed-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salalim-al-fudala-fi-sharh-hidayat-al-adhkiya
  name:
    ar: سلالم الفضلاء في شرح هداية الأذكياء
    en: Salalim al-Fudala fi Sharh Hidayat al-Adhkiya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: tdv
      at: nevevi-muhammed-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibriz-al-dani
  name:
    ar: الإبريز الداني في مولد سيدنا محمد العدناني
    en: al-Ibriz al-Dani fi Mawlid Sayyidina Muhammad al-Adnani
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
    - work: idah
      at: 1/11
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-awamm-fi-sharh-mawlid-sayyid-al-anam
  name:
    ar: بغية العوام في شرح مولد سيد الأنام
    en: Bughyat al-Awamm fi Sharh Mawlid Sayyid al-Anam
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-wasail-bi-sharh-al-masail
  name:
    ar: بهجة الوسائل بشرح المسائل
    en: Bahjat al-Wasa'il bi-Sharh al-Masa'il
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-sibyan-sharh-fath-al-rahman
  name:
    ar: حلية الصبيان شرح فتح الرحمن
    en: Hilyat al-Sibyan Sharh Fath al-Rahman
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/420
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhariat-al-yaqin-ala-umm-al-barahin
  name:
    ar: ذريعة اليقين على أم البراهين
    en: Dhari'at al-Yaqin ala Umm al-Barahin
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 1/543
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sullam-al-munajat-ala-safinat-al-salat
  name:
    ar: سلم المناجاة على سفينة الصلاة
    en: Sullam al-Munajat ala Safinat al-Salat
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
      says:
        name: سلم النجاة على سفينة الصلاة للحضرمي
    - work: idah
      at: 2/24
      for:
        - author
      says:
        name: سلم النجاة على سفينة الصلاة
  review:
    status: model-labelled

- id: suluk-al-jadda
  name:
    ar: سلوك الجادة
    en: Suluk al-Jadda
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/25
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-ghafir-al-khatiyya-ala-al-kawakib-al-jaliyya
  name:
    ar: فتح غافر الخطية على الكواكب الجلية
    en: Fath Ghafir al-Khatiyya ala al-Kawakib al-Jaliyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - author
    - work: idah
      at: 2/167
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-mujib-fi-sharh-mukhtasar-al-khatib
  name:
    ar: فتح المجيب في شرح مختصر الخطيب
    en: Fath al-Mujib fi Sharh Mukhtasar al-Khatib
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusus-al-yaqutiyya-ala-al-rawda-al-bahiyya
  name:
    ar: الفصوص الياقوتية على الروضة البهية
    en: al-Fusus al-Yaqutiyya ala al-Rawda al-Bahiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qut-al-habib-al-gharib
  name:
    ar: قوت الحبيب الغريب
    en: Qut al-Habib al-Gharib
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - fath-al-qarib
  sources:
    - work: hadiyya
      at: 2/394
      for:
        - name
        - author
    - work: idah
      at: 2/245
      for:
        - name
        - author
  review:
    status: model-labelled
