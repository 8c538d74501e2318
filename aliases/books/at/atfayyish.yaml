- id: sharh-al-nil
  name:
    ar: شرح كتاب النيل وشفاء العليل
    en: Sharh Kitab al-Nil
    translit: Sharḥ Kitāb al-Nīl wa-shifāʼ al-ʻalīl
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح النيل
  relations:
    commentary-on:
      - al-nil-wa-shifa-al-alil
  ids:
    openiti: 1332QutbAtfayyish.SharhNilWaShifaCalil
  review:
    status: model-labelled

- id: al-dhahab-al-khalis
  name:
    ar: الذهب الخالص
    en: al-Dhahab al-Khalis
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: shamil-al-asl-wa-al-far
  name:
    ar: شامل الأصل والفرع
    en: Shamil al-Asl wa-l-Far
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: taysir-al-tafsir
  name:
    ar: تيسير التفسير
    en: Taysir al-Tafsir
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: himyan-al-zad
  name:
    ar: هميان الزاد إلى دار المعاد
    en: Himyan al-Zad
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: kashf-al-karb
  name:
    ar: كشف الكرب
    en: Kashf al-Karb
    translit: Kashf al-karb
  genres:
    - fatwas
  prominence: 2
  ids:
    openiti: 1332QutbAtfayyish.KashfKurab
  sources:
    - work: openiti
      at: 1332QutbAtfayyish.KashfKurab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-lamiyyat-al-afal-li-muhammad-ibn-yusuf-atfayyish
  name:
    ar: شرح لامية الأفعال لمحمد بن يوسف أطفيش
    en: Sharh Lamiyyat al-Af'al li-Muhammad ibn Yusuf Atfayyish
    translit: Sharḥ Lāmīyat al-afʻāl li-Muḥammad ibn Yūsuf Aṭfayyish
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - lamiyyat-al-afal
  ids:
    openiti: 1332QutbAtfayyish.SharhLamiyatAfcal
  sources:
    - work: openiti
      at: 1332QutbAtfayyish.SharhLamiyatAfcal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhlis-al-ani
  name:
    ar: تخليص العاني من ربقة جهل المعاني
    en: Takhlis al-Ani min Ribqat Jahl al-Ma'ani
    translit: Takhlīṣ al-ʻānī min ribqat jahl al-maʻānī
  genres:
    - rhetoric
  prominence: 2
  ids:
    openiti: 1332QutbAtfayyish.TakhlisCani
  sources:
    - work: openiti
      at: 1332QutbAtfayyish.TakhlisCani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-shaml-fi-hadith-khatam-al-rusul
  name:
    ar: جامع الشمل في حديث خاتم الرسل
    en: Jami al-Shaml fi Hadith Khatam al-Rusul
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 12/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-dalil-ila-ilm-al-khalil
  name:
    ar: إيضاح الدليل إلى علم الخليل
    en: Idah al-Dalil ila Ilm al-Khalil
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 12/133
      for:
        - name
        - author
  review:
    status: model-labelled
