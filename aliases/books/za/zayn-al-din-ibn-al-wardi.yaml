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
  relations:
    continuation-of:
      - al-mukhtasar-fi-akhbar-al-bashar
  ids:
    openiti: 0749ZaynDinIbnWardi.Tarikh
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
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0749ZaynDinIbnWardi.SharhAlfiyyatIbnMalik
  review:
    status: model-labelled
