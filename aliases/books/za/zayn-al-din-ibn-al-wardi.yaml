- id: tarikh-ibn-al-wardi
  name:
    ar: تاريخ ابن الوردي
    en: Tarikh Ibn al-Wardi
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - تتمة المختصر في أخبار البشر
  editions:
    - shamela: 6624
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 2
  relations:
    continuation-of:
      - al-mukhtasar-fi-akhbar-al-bashar
  ids:
    openiti: 0749ZaynDinIbnWardi.Tarikh
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - author
  review:
    status: model-labelled

- id: al-bahja-al-wardiyya
  name:
    ar: البهجة الوردية
    en: al-Bahja al-Wardiyya
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - بهجة الحاوي
      - منظومة البهجة الوردية
  editions:
    - shamela: 632
      editor: توفيق بن إبراهيم ضمرة
      publisher: دار عمار
      year: 1441/2020
  sources:
    - work: kahhala
      at: 8/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamiyyat-ibn-al-wardi
  name:
    ar: لامية ابن الوردي
    en: Lamiyyat Ibn al-Wardi
    translit: Lāmīyat Ibn al-Wardī
  genres:
    - poetry
    - piety
  prominence: 3
  aliases:
    popular-name:
      - نصيحة الإخوان ومرشدة الخلان
  sources:
    - work: idah
      at: 2/652
      for:
        - author
    - work: hadiyya
      at: 1/790
      for:
        - author
    - work: fihrist
      at: work_10402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-khasasa
  name:
    ar: تحرير الخصاصة في تيسير الخلاصة
    en: Tahrir al-Khasasa
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - شرح ألفية ابن مالك لابن الوردي
  editions:
    - shamela: 17715
      editor: عبد الله بن علي الشلال
      publisher: مكتبة الرشد
      place: الرياض
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0749ZaynDinIbnWardi.SharhAlfiyyatIbnMalik
  sources:
    - work: hadiyya
      at: 1/789
      for:
        - author
  review:
    status: model-labelled
