- id: madha-khasira-al-alam
  name:
    ar: ماذا خسر العالم بانحطاط المسلمين
    en: Madha Khasira al-Alam
  genres:
    - general
    - history
  prominence: 3
  aliases:
    short-title:
      - ماذا خسر العالم
    english-title:
      - Islam and the World
  editions:
    - shamela: 21575
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-al-nadwi
  name:
    ar: السيرة النبوية لأبي الحسن الندوي
    en: al-Sira al-Nabawiyya li-Abi al-Hasan al-Nadwi
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9914
  review:
    status: model-labelled

- id: qisas-al-nabiyyin
  name:
    ar: قصص النبيين للأطفال
    en: Qisas al-Nabiyyin
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - قصص النبيين
  review:
    status: model-labelled

- id: rijal-al-fikr-wa-al-dawa
  name:
    ar: رجال الفكر والدعوة في الإسلام
    en: Rijal al-Fikr wa al-Da'wa
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - رجال الفكر والدعوة
    popular-name:
      - تاريخ دعوت وعزيمت
    english-title:
      - Saviours of Islamic Spirit
  review:
    status: model-labelled
