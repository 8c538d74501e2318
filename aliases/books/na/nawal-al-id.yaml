- id: al-taysir-ala-al-nisa-fi-al-hajj
  name:
    ar: التيسير على النساء في الحج في ضوء السنة النبوية
    en: al-Taysir ala al-Nisa fi al-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1062
      publisher: دار الحضارة
      year: 1434/2013
  review:
    status: model-labelled

- id: huquq-al-mara-fi-daw-al-sunna-al-nabawiyya
  name:
    ar: حقوق المرأة في ضوء السنة النبوية
    en: Huquq al-Mar'a fi Daw al-Sunna al-Nabawiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1063
      publisher: دار الحضارة
      year: 1433/2012
  review:
    status: model-labelled

- id: dawabit-al-takfir-fi-daw-al-sunna-al-nabawiyya
  name:
    ar: ضوابط التكفير في ضوء السنة النبوية
    en: Dawabit al-Takfir fi Daw al-Sunna al-Nabawiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1064
      publisher: دار الحضارة
      year: 1434/2013
  review:
    status: model-labelled

- id: kayfa-tansur-nabiyyak
  name:
    ar: كيف تنصر نبيك
    en: Kayfa Tansur Nabiyyak
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1067
      publisher: دار الحضارة
      year: 1434/2013
  review:
    status: model-labelled

- id: mawsuat-sharh-asma-allah-al-husna
  name:
    ar: موسوعة شرح أسماء الله الحسنى
    en: Mawsu'at Sharh Asma Allah al-Husna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 721
      year: 1441
      volumes: 3
  review:
    status: model-labelled

- id: mawqif-al-muslim-min-al-fitan
  name:
    ar: موقف المسلم من الفتن في ضوء حديث عبد الله بن عمرو
    en: Mawqif al-Muslim min al-Fitan
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1073
      publisher: دار الحضارة
      year: 1434/2013
  review:
    status: model-labelled
