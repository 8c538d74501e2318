- id: nur-al-yaqin-wa-basirat-al-arifin
  name:
    ar: نور اليقين وبصيرة العارفين
    en: Nur al-Yaqin wa-Basirat al-Arifin
    translit: Nūr al-yaqīn wa-baṣīrat al-ʻārifīn
  genres:
    - general
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/52
      for:
        - author
    - work: idah
      at: 2/689
      for:
        - name
        - author
    - work: kahhala
      at: 8/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisaf-min-dhawi-al-inhiraf
  name:
    ar: الانتصاف من ذوي الانحراف عن مذهب الأشراف في مواريث الأخلاف
    en: al-Intisaf min Dhawi al-Inhiraf an Madhhab al-Ashraf fi Mawarith al-Akhlaf
    translit: al-Intiṣāf min dhawī al-inḥirāf ʻan madhhab al-ashrāf fī mawārīth al-akhlāf
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/52
      for:
        - author
      says:
        name: الانتصاف من ذوي الانحراف على مذهب الاشراف في مواريث الاخلاف
    - work: idah
      at: 1/131
      for:
        - author
      says:
        name: الانتصاف من ذوي الانحراف على مذهب الاشراف في مواريث الاخلاف
    - work: kahhala
      at: 8/248
      for:
        - author
      says:
        name: الانتصاف من ذوي الانحراف على مذهب الاشراف في مواريث الاخلاف
  review:
    status: model-labelled

- id: tahdhib-al-shia-li-ahkam-al-sharia
  name:
    ar: تهذيب الشيعة لأحكام الشريعة
    en: Tahdhib al-Shi'a li-Ahkam al-Shari'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 8/248
      for:
        - name
        - author
    - work: hadiyya
      at: 2/52
      for:
        - name
        - author
    - work: idah
      at: 1/341
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izalat-al-ran-an-qulub-al-ikhwan
  name:
    ar: إزالة الران عن قلوب الإخوان
    en: Izalat al-Ran an Qulub al-Ikhwan
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: idah
      at: 1/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istikhraj-al-murad-min-mukhtalif-al-khitab
  name:
    ar: استخراج المراد من مختلف الخطاب
    en: Istikhraj al-Murad min Mukhtalif al-Khitab
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: idah
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabsirat-al-arif-wa-naqd-al-zaif
  name:
    ar: تبصرة العارف ونقد الزائف
    en: Tabsirat al-Arif wa-Naqd al-Za'if
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/52
      for:
        - author
    - work: idah
      at: 1/221
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-tamwih-wa-l-ilbas
  name:
    ar: كشف التمويه والإلباس على أغمار الشيعة في أمر القياس
    en: Kashf al-Tamwih wa-l-Ilbas ala Aghmar al-Shi'a fi Amr al-Qiyas
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/52
      for:
        - author
    - work: idah
      at: 2/358
      for:
        - name
        - author
  review:
    status: model-labelled
