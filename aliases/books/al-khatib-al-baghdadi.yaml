- id: tarikh-baghdad
  name:
    ar: تاريخ بغداد
    en: Tarikh Baghdad
  genres:
    - biography
    - history
  prominence: 4
  aliases:
    full-title:
      - تاريخ مدينة السلام
    english-gloss:
      - History of Baghdad
  editions:
    - shamela: 736
      editor: بشار عواد معروف
      canonical: true
      reason: A critical edition.
    - shamela: 23764
      publisher: العلمية
  review:
    status: model-labelled

- id: al-kifaya-fi-ilm-al-riwaya
  name:
    ar: الكفاية في علم الرواية
    en: al-Kifaya fi Ilm al-Riwaya
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الكفاية
  editions:
    - shamela: 13055
  review:
    status: model-labelled

- id: al-jami-li-akhlaq-al-rawi
  name:
    ar: الجامع لأخلاق الراوي وآداب السامع
    en: al-Jami li-Akhlaq al-Rawi
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الجامع لأخلاق الراوي
  editions:
    - shamela: 13012
  review:
    status: model-labelled

- id: al-faqih-wa-al-mutafaqqih
  name:
    ar: الفقيه والمتفقه
    en: al-Faqih wa al-Mutafaqqih
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 13048
  review:
    status: model-labelled

- id: sharaf-ashab-al-hadith
  name:
    ar: شرف أصحاب الحديث
    en: Sharaf Ashab al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  editions:
    - shamela: 13125
  review:
    status: model-labelled

- id: iqtida-al-ilm-al-amal
  name:
    ar: اقتضاء العلم العمل
    en: Iqtida al-Ilm al-Amal
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - Knowledge Mandates Action
  editions:
    - shamela: 12985
  review:
    status: model-labelled

- id: taqyid-al-ilm
  name:
    ar: تقييد العلم
    en: Taqyid al-Ilm
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13089
  review:
    status: model-labelled

- id: al-rihla-fi-talab-al-hadith
  name:
    ar: الرحلة في طلب الحديث
    en: al-Rihla fi Talab al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 13020
      editor: نور الدين عتر
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1454
      editor: أبو أويس
  review:
    status: model-labelled

- id: al-bukhala-al-khatib
  name:
    ar: البخلاء
    en: al-Bukhala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21475
  review:
    status: model-labelled
