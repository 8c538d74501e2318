- id: al-tariqa-al-muhammadiyya
  name:
    ar: الطريقة المحمدية
    en: al-Tariqa al-Muhammadiyya
    translit: al-Ṭarīqah al-Muḥammadīyah
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - الطريقة المحمدية والسيرة الأحمدية
    english-title:
      - The Path of Muhammad
    english-gloss:
      - The Muhammadan Path
      - The Muhammadan Way
  translations:
    - language: tr
      title: Tarîkat-ı Muhammediyye
  note: "Shamela has no separate copy, but has a commentary on it: Bariqa Mahmudiyya."
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: kahhala
      at: 9/123
      for:
        - name
        - author
    - work: fihrist
      at: work_2583
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-al-asrar
  name:
    ar: إظهار الأسرار
    en: Izhar al-Asrar
    translit: Iẓhār al-asrār
  genres:
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - إظهار البركوي
  sources:
    - work: kashf
      at: 1/117
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awamil-al-birkawi
  name:
    ar: عوامل البركوي
    en: Awamil al-Birkawi
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - العوامل الجديدة
  sources:
    - work: fihrist
      at: work_7479
      for:
        - author
  review:
    status: model-labelled

- id: dhukhr-al-mutaahhilin
  name:
    ar: ذخر المتأهلين والنساء
    en: Dhukhr al-Muta'ahhilin
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - ذخر المتأهلين
    english-title:
      - Birgivi's Manual Interpreted
  editions:
    - shamela: 151169
      editor: هداية هارتفورد. أشرف منيب
      publisher: دار الفكر
  sources:
    - work: kashf
      at: 1/822
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inqadh-al-halikin
  name:
    ar: إنقاذ الهالكين
    en: Inqadh al-Halikin
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    full-title:
      - رسالة إنقاذ الهالكين في حكم أخذ الأجرة على تلاوة القرآن الكريم
  editions:
    - shamela: 9283
      editor: حسام الدين بن موسى عفانة
      year: 1423/2002
  ids:
    openiti: 0981TaqiDinRumi.RisalatInqadhHalikin
  sources:
    - work: kashf
      at: 1/183-184
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: kahhala
      at: 9/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasiyyatnama-al-birkawi
  name:
    ar: وصيت نامه
    en: Wasiyyatnama
  language: ota
  genres:
    - creed
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: fihrist
      at: work_11395
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-yatim-fi-al-tajwid
  name:
    ar: الدر اليتيم في التجويد
    en: al-Durr al-Yatim fi al-Tajwid
    translit: al-Durr al-yatīm fī al-tajwīd
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/737
      for:
        - author
      says:
        name: الدر اليتيم
    - work: hadiyya
      at: 2/252
      for:
        - author
      says:
        name: الدر اليتيم في علم التجويد
    - work: fihrist
      at: work_3559
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-qulub-li-al-birkawi
  name:
    ar: جلاء القلوب للبركوي
    en: Jala al-Qulub li-l-Birkawi
    translit: Jalāʼ al-qulūb lil-Birkawī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/592
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
    - work: fihrist
      at: work_10187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muaddil-al-salat
  name:
    ar: معدل الصلاة
    en: Mu'addil al-Salat
    translit: Muʻaddil al-ṣalāh
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1737
      for:
        - name
        - author
    - work: fihrist
      at: work_3557
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ziyarat-al-qubur-li-al-birkawi
  name:
    ar: زيارة القبور للبركوي
    en: Ziyarat al-Qubur li-l-Birkawi
    translit: Ziyārat al-qubūr lil-Birkawī
  attribution: disputed
  attribution_note: Some modern scholars ascribe it to Ahmad al-Rumi al-Aqhisari.
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0981TaqiDinRumi.ZiyaratQubur
  sources:
    - work: openiti
      at: 0981TaqiDinRumi.ZiyaratQubur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-sarim
  name:
    ar: السيف الصارم في عدم جواز وقف المنقول والدراهم
    en: al-Sayf al-Sarim fi Adam Jawaz Waqf al-Manqul wa-l-Darahim
    translit: al-Sayf al-ṣārim fī ʻadam jawāz waqf al-manqūl wa-al-darāhim
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1017
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqaz-al-naimin-wa-ifham-al-qasirin
  name:
    ar: إيقاظ النائمين وإفهام القاصرين
    en: Iqaz al-Na'imin wa-Ifham al-Qasirin
    translit: Īqāẓ al-nāʼimīn wa-ifhām al-qāṣirīn
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/214
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - author
      says:
        name: ايقاظ النائمين والهام القاصرين
  review:
    status: model-labelled

- id: kifayat-al-mubtadi
  name:
    ar: كفاية المبتدي في التصريف
    en: Kifayat al-Mubtadi fi al-Tasrif
    translit: Kifāyat al-mubtadī fī al-taṣrīf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1500
      for:
        - name
        - author
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-birkawi
  name:
    ar: آداب البركوي
    en: Adab al-Birkawi
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/252
      for:
        - name
        - author
  review:
    status: model-labelled
