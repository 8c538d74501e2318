- id: diwan-al-sababa
  name:
    ar: ديوان الصبابة
    en: Diwan al-Sababa
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 580
  ids:
    openiti: 0776IbnAbiHajala.DiwanSababa
  sources:
    - work: kashf
      at: 1/796
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_2797
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sukkardan-al-sultan
  name:
    ar: سكردان السلطان
    en: Sukkardan al-Sultan
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_1232
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jiwar-al-akhyar
  name:
    ar: جوار الأخيار في دار القرار
    en: Jiwar al-Akhyar fi dar al-Qarar
    translit: Jiwār al-akhyār fī dār al-qarār
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mantiq-al-tayr-li-ibn-abi-hajala
  name:
    ar: منطق الطير لابن أبي حجلة
    en: Mantiq al-Tayr li-Ibn Abi Hajala
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1864
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-hazin
  name:
    ar: سلوة الحزين في موت البنين
    en: Salwat al-Hazin fi Mawt al-Banin
    translit: Salwat al-ḥazīn fī mawt al-banīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/404
      for:
        - author
      says:
        name: تسلية الحزين في موت البنين
    - work: hadiyya
      at: 1/113
      for:
        - author
      says:
        name: تسلية الحزين في موت البنين
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tari-ala-al-sukkardan
  name:
    ar: الطارئ على السكردان
    en: al-Tari ala al-Sukkardan
    translit: al-Ṭāriʼ ʻalá al-Sukkardān
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-qital
  name:
    ar: أنموذج القتال في نقل العوال
    en: Unmudhaj al-Qital fi Naql al-Awal
    translit: Unmūdhaj al-qitāl fī naql al-ʻawāl
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 1/136
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maghnatis-al-durr-al-nafis
  name:
    ar: مغناطيس الدر النفيس
    en: Maghnatis al-Durr al-Nafis
    translit: Maghnāṭīs al-durr al-nafīs
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hacele
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atyab-al-tib
  name:
    ar: أطيب الطيب
    en: Atyab al-Tib
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kashf
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-al-niqma-fi-al-salat-ala-nabi-al-rahma
  name:
    ar: دفع النقمة في الصلاة على نبي الرحمة
    en: Daf al-Niqma fi al-Salat ala Nabi al-Rahma
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - author
    - work: kashf
      at: 1/757
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saj-al-jalil-fima-jara-min-al-nil
  name:
    ar: السجع الجليل فيما جرى من النيل
    en: al-Saj al-Jalil fima Jara min al-Nil
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kashf
      at: 2/979
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-saada-wa-dalil-al-mawt-ala-al-shahada
  name:
    ar: عنوان السعادة ودليل الموت على الشهادة
    en: Unwan al-Sa'ada wa-Dalil al-Mawt ala al-Shahada
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kashf
      at: 2/1175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-ajaib-wa-ajaib-al-gharaib
  name:
    ar: غرائب العجائب وعجائب الغرائب
    en: Ghara'ib al-Aja'ib wa-Aja'ib al-Ghara'ib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hatib-al-layl-ibn-abi-hajala
  name:
    ar: حاطب الليل لابن أبي حجلة
    en: Hatib al-Layl li-Ibn Abi Hajala
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kashf
      at: 1/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suluk-al-sanan-ila-wasf-al-sakan
  name:
    ar: سلوك السنن إلى وصف السكن
    en: Suluk al-Sanan ila Wasf al-Sakan
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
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

- id: al-tibb-al-masnun-fi-daf-al-taun
  name:
    ar: الطب المسنون في دفع الطاعون
    en: al-Tibb al-Masnun fi Daf al-Ta'un
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: idah
      at: 2/78
      for:
        - name
        - author
  review:
    status: model-labelled
