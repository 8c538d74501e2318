- id: daaim-al-islam
  name:
    ar: دعائم الإسلام
    en: Da'a'im al-Islam
    translit: Daʻāʼim al-Islām
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-title:
      - The Pillars of Islam
  ids:
    openiti: 0363QadiNucman.DacaimIslam
  note: The principal manual of Isma'ili law.
  sources:
    - work: idah
      at: 1/473
      for:
        - name
        - author
    - work: hadiyya
      at: 2/495
      for:
        - name
        - author
    - work: kahhala
      at: 13/106
      for:
        - name
        - author
    - work: fihrist
      at: work_10555
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iftitah-al-dawa
  name:
    ar: افتتاح الدعوة
    en: Iftitah al-Da'wa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Founding the Fatimid State
  review:
    status: model-labelled

- id: ikhtilaf-usul-al-madhahib
  name:
    ar: اختلاف أصول المذاهب
    en: Ikhtilaf Usul al-Madhahib
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    english-title:
      - Disagreements of the Jurists
  sources:
    - work: kahhala
      at: 13/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtisar-al-qadi-al-numan
  name:
    ar: الاقتصار
    en: al-Iqtisar
  genres:
    - general-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-himma-fi-adab-atba-al-aimma
  name:
    ar: الهمة في آداب أتباع الأئمة
    en: al-Himma fi Adab Atba al-A'imma
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled

- id: asas-al-tawil
  name:
    ar: أساس التأويل
    en: Asas al-Ta'wil
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: tawil-al-daaim
  name:
    ar: تأويل الدعائم
    en: Ta'wil al-Da'a'im
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - daaim-al-islam
  review:
    status: model-labelled

- id: al-majalis-wa-al-musayarat
  name:
    ar: المجالس والمسايرات
    en: al-Majalis wa-l-Musayarat
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_10610
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-akhbar
  name:
    ar: شرح الأخبار في فضائل الأئمة الأطهار
    en: Sharh al-Akhbar
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/495
      for:
        - author
    - work: fihrist
      at: work_10041
      for:
        - author
  review:
    status: model-labelled

- id: al-manaqib-wa-al-mathalib-li-al-qadi-al-numan
  name:
    ar: المناقب والمثالب للقاضي النعمان
    en: al-Manaqib wa-l-Mathalib li-l-Qadi al-Nu'man
    translit: al-Manāqib wa-al-mathālib lil-Qāḍī al-Nuʻmān
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0363QadiNucman.ManaqibWaMathalib
  sources:
    - work: hadiyya
      at: 2/495
      for:
        - name
        - author
    - work: tdv
      at: numan-b-muhammed
      for:
        - name
        - author
    - work: openiti
      at: 0363QadiNucman.ManaqibWaMathalib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-urjuza-al-mukhtara
  name:
    ar: الأرجوزة المختارة
    en: al-Urjuza al-Mukhtara
    translit: al-Urjūzah al-mukhtārah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0363QadiNucman.UrjuzaMukhtaraFiImama
  sources:
    - work: openiti
      at: 0363QadiNucman.UrjuzaMukhtaraFiImama
      for:
        - name
        - author
  review:
    status: model-labelled
