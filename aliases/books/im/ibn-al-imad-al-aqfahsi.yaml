- id: adab-al-akl
  name:
    ar: آداب الأكل
    en: Adab al-Akl
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8185
      editor: عبد الغفار سليمان البنداري وأبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
  sources:
    - work: openiti
      at: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
      for:
        - author
    - work: shamela
      at: "8185"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-asrar-amma-khafiya
  name:
    ar: كشف الأسرار عما خفي عن الأفكار
    en: Kashf al-Asrar amma Khafiya an al-Afkar
    translit: Kashf al-asrār ʻammā khafiya ʻan al-afkār
  genres:
    - general
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - author
      says:
        name: كشف الأسرار عما خفي عن فهم الأفكار
    - work: hadiyya
      at: 1/119
      for:
        - author
      says:
        name: كشف الاسرار عما خفى عن مهم الأفكار
    - work: kahhala
      at: 2/26
      for:
        - author
      says:
        name: كشف الاسرار عما خفي على الأفكار
    - work: fihrist
      at: work_9447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawqif-al-hukkam
  name:
    ar: توقيف الحكام على غوامض الأحكام
    en: Tawqif al-Hukkam ala Ghawamid al-Ahkam
    translit: Tawqīf al-ḥukkām ʻalá ghawāmiḍ al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: kahhala
      at: 2/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-nil-misr
  name:
    ar: أخبار نيل مصر
    en: Akhbar Nil Misr
    translit: Akhbār Nīl Miṣr
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AkhbarNilMisr
  sources:
    - work: openiti
      at: 0808IbnCimadDinShihabDinAqfahsi.AkhbarNilMisr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibriz-fima-yuqaddam-ala-munat-al-tajhiz
  name:
    ar: الإبريز فيما يقدم على مؤنة التجهيز
    en: al-Ibriz fima Yuqaddam ala Mu'nat al-Tajhiz
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/118
      for:
        - author
    - work: kashf
      at: 1/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-maqasid-li-zuwwar-al-masajid
  name:
    ar: تسهيل المقاصد لزوار المساجد
    en: Tashil al-Maqasid li-Zuwwar al-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: kashf
      at: 1/407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-dawiyya-fi-al-hijra-al-nabawiyya
  name:
    ar: الدرة الضوئية في الهجرة النبوية
    en: al-Durra al-Daw'iyya fi al-Hijra al-Nabawiyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: kashf
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-junah-amma-huwa-min-al-mara-mubah
  name:
    ar: رفع الجناح عما هو من المرأة مباح
    en: Raf al-Junah amma Huwa min al-Mar'a Mubah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/119
      for:
        - name
        - author
    - work: kashf
      at: 1/910
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-tamm-fi-ahkam-al-mamum-wa-l-imam
  name:
    ar: القول التام في أحكام المأموم والإمام
    en: al-Qawl al-Tamm fi Ahkam al-Ma'mum wa-l-Imam
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/119
      for:
        - name
        - author
    - work: kashf
      at: 2/1363
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-dayajir-bi-marifat-ahkam-al-mahajir
  name:
    ar: تنوير الدياجير بمعرفة أحكام المحاجير
    en: Tanwir al-Dayajir bi-Ma'rifat Ahkam al-Mahajir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/118
      for:
        - name
        - author
    - work: idah
      at: 1/333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ilbas-an-wahm-al-waswas
  name:
    ar: رفع الإلباس عن وهم الوسواس
    en: Raf al-Ilbas an Wahm al-Waswas
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/119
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

- id: al-sirr-al-mustaban-mimma-awdaahu-allah
  name:
    ar: السر المستبان مما أودعه الله من الخواص في أجزاء الحيوان
    en: al-Sirr al-Mustaban mimma Awda'ahu Allah min al-Khawass fi Ajza al-Hayawan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/119
      for:
        - name
        - author
    - work: idah
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled
