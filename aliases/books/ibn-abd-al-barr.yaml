- id: al-tamhid-ibn-abd-al-barr
  name:
    ar: التمهيد لما في الموطأ من المعاني والأسانيد
    en: al-Tamhid
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - التمهيد
  editions:
    - shamela: 1719
      publisher: المغربية
      canonical: true
      reason: The Moroccan printing, whose volume and page numbers are usually cited.
    - shamela: 236
      editor: بشار عواد معروف
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-istidhkar
  name:
    ar: الاستذكار
    en: al-Istidhkar
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - الاستذكار الجامع لمذاهب فقهاء الأمصار وعلماء الأقطار
  editions:
    - shamela: 1722
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-istiab
  name:
    ar: الاستيعاب في معرفة الأصحاب
    en: al-Isti'ab fi Ma'rifat al-Ashab
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الاستيعاب
  editions:
    - shamela: 12288
      editor: البجاوي
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1499
      editor: التركي
  review:
    status: model-labelled

- id: jami-bayan-al-ilm
  name:
    ar: جامع بيان العلم وفضله
    en: Jami Bayan al-Ilm wa Fadlihi
  genres:
    - piety
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - جامع بيان العلم
  editions:
    - shamela: 22367
  review:
    status: model-labelled

- id: al-kafi-ibn-abd-al-barr
  name:
    ar: الكافي في فقه أهل المدينة
    en: al-Kafi fi Fiqh Ahl al-Madina
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكافي
  editions:
    - shamela: 7367
  review:
    status: model-labelled

- id: al-durar-fi-ikhtisar-al-maghazi
  name:
    ar: الدرر في اختصار المغازي والسير
    en: al-Durar fi Ikhtisar al-Maghazi wa al-Siyar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 10695
  review:
    status: model-labelled

- id: al-intiqa
  name:
    ar: الانتقاء في فضائل الثلاثة الأئمة الفقهاء
    en: al-Intiqa
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الانتقاء
  editions:
    - shamela: 6733
  review:
    status: model-labelled

- id: bahjat-al-majalis
  name:
    ar: بهجة المجالس وأنس المجالس
    en: Bahjat al-Majalis
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - بهجة المجالس
  editions:
    - shamela: 558
  review:
    status: model-labelled
