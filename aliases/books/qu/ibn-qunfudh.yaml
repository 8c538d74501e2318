- id: wafayat-ibn-qunfudh
  name:
    ar: وفيات ابن قنفذ
    en: Wafayat Ibn Qunfudh
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الوفيات
  editions:
    - shamela: 10921
      editor: عادل نويهض
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0809IbnQunfudh.Wafayat
  sources:
    - work: zirikli
      at: ابن قنفذ
      for:
        - author
  review:
    status: model-labelled

- id: wasilat-al-islam-bi-al-nabi
  name:
    ar: وسيلة الإسلام بالنبي
    en: Wasilat al-Islam bi-l-Nabi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6587
      editor: سليمان الصيد
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1404/1984
  ids:
    openiti: 0809IbnQunfudh.WasilatIslam
  sources:
    - work: hadiyya
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uns-al-faqir-wa-izz-al-haqir
  name:
    ar: أنس الفقير وعز الحقير
    en: Uns al-Faqir wa-Izz al-Haqir
    translit: Uns al-faqīr wa-ʻizz al-ḥaqīr
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/117
      for:
        - name
        - author
    - work: idah
      at: 1/133
      for:
        - name
        - author
    - work: kahhala
      at: 1/205
      for:
        - name
        - author
    - work: zirikli
      at: ابن قنفذ
      for:
        - name
        - author
    - work: tdv
      at: ibn-kunfuz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farisiyya-fi-mabadi-al-dawla-al-hafsiyya
  name:
    ar: الفارسية في مبادئ الدولة الحفصية
    en: al-Farisiyya fi Mabadi al-Dawla al-Hafsiyya
    translit: al-Fārisīyah fī mabādiʼ al-dawlah al-Ḥafṣīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/153
      for:
        - name
        - author
    - work: zirikli
      at: ابن قنفذ
      for:
        - name
        - author
    - work: tdv
      at: ibn-kunfuz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-warid
  name:
    ar: تحفة الوارد في اختصاص الشرف من قبل الوالد
    en: Tuhfat al-Warid fi Ikhtisas al-Sharaf min Qibal al-Walid
    translit: Tuḥfat al-wārid fī ikhtiṣāṣ al-sharaf min qibal al-wālid
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/117
      for:
        - author
      says:
        name: تحفة الوارد في اختصاص الشرف من جهة الوالد
    - work: idah
      at: 1/262
      for:
        - author
      says:
        name: تحفة الوارد في اختصاص الشرف من جهة الوالد
    - work: kahhala
      at: 1/205
      for:
        - author
      says:
        name: تحفة الوارد في اختصاص الشرف من جهة الوالد
    - work: tdv
      at: ibn-kunfuz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qunfudhiyya-fi-ibtal-al-dalala-al-falakiyya
  name:
    ar: القنفذية في إبطال الدلالة الفلكية
    en: al-Qunfudhiyya fi Ibtal al-Dalala al-Falakiyya
    translit: al-Qunfudhīyah fī ibṭāl al-dalālah al-falakīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: ابن قنفذ
      for:
        - name
        - author
    - work: tdv
      at: ibn-kunfuz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-matalib
  name:
    ar: تيسير المطالب في تعديل الكواكب
    en: Taysir al-Matalib fi Ta'dil al-Kawakib
    translit: Taysīr al-maṭālib fī taʻdīl al-kawākib
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/117
      for:
        - author
    - work: idah
      at: 1/310
      for:
        - author
    - work: tdv
      at: ibn-kunfuz
      for:
        - name
        - author
  review:
    status: model-labelled
