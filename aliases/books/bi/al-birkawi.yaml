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
