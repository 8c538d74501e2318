- id: naqd-al-shir
  name:
    ar: نقد الشعر
    en: Naqd al-Shi'r
    translit: Naqd al-shiʻr
  genres:
    - rhetoric
  prominence: 3
  aliases:
    english-gloss:
      - The Criticism of Poetry
      - The Assaying of Poetry
  editions:
    - shamela: 28181
      publisher: مطبعة الجوائب
  ids:
    openiti: 0337QudamaIbnJacfar.NaqdShicr
  review:
    status: model-labelled

- id: al-kharaj-wa-sinaat-al-kitaba
  name:
    ar: الخراج وصناعة الكتابة
    en: al-Kharaj wa Sina'at al-Kitaba
  genres:
    - governance
    - geography
  prominence: 2
  aliases:
    short-title:
      - الخراج
  editions:
    - shamela: 11767
      publisher: دار الرشيد
  ids:
    openiti: 0337QudamaIbnJacfar.Kharaj
  review:
    status: model-labelled
