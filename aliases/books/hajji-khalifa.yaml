- id: kashf-al-zunun
  name:
    ar: كشف الظنون عن أسامي الكتب والفنون
    en: Kashf al-Zunun
  genres:
    - bibliography
  prominence: 4
  aliases:
    short-title:
      - كشف الظنون
  editions:
    - shamela: 2118
      publisher: إسطنبول
      canonical: true
      reason: The Istanbul printing, whose volume and column numbers are usually cited.
    - shamela: 259
      publisher: الفرقان
  review:
    status: model-labelled

- id: sullam-al-wusul-hajji-khalifa
  name:
    ar: سلم الوصول إلى طبقات الفحول
    en: Sullam al-Wusul ila Tabaqat al-Fuhul
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 19199
  review:
    status: model-labelled

- id: mizan-al-haqq-hajji-khalifa
  name:
    ar: ميزان الحق في اختيار الأحق
    en: Mizan al-Haqq fi Ikhtiyar al-Ahaqq
  genres:
    - general
  prominence: 2
  aliases:
    short-title:
      - ميزان الحق
    english-title:
      - The Balance of Truth
  review:
    status: model-labelled
