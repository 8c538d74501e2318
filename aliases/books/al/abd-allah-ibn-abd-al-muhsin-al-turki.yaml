- id: al-umma-al-wasat
  name:
    ar: الأمة الوسط والمنهاج النبوي في الدعوة إلى الله
    en: al-Umma al-Wasat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30910
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
      volumes: 1
  review:
    status: model-labelled

- id: al-amn-fi-hayat-al-nas
  name:
    ar: الأمن في حياة الناس وأهميته في الإسلام
    en: al-Amn fi Hayat al-Nas
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31563
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-madhhab-al-hanbali-dirasa-fi-tarikhihi-wa-simatihi
  name:
    ar: المذهب الحنبلي دراسة في تاريخه وسماته
    en: al-Madhhab al-Hanbali Dirasa fi Tarikhihi wa-Simatihi
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 16822
      publisher: مؤسسة الرسالة ناشرون
      year: 1423/2002
      volumes: 2
  review:
    status: model-labelled

- id: taammulat-fi-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab
  name:
    ar: تأملات في دعوة الشيخ محمد بن عبد الوهاب
    en: Ta'ammulat fi Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11085
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled

- id: huquq-al-insan-fi-al-islam-abd-allah-ibn-abd-al-muhsin-al-turki
  name:
    ar: حقوق الإنسان في الإسلام
    en: Huquq al-Insan fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31489
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
      volumes: 1
  review:
    status: model-labelled

- id: mujmal-itiqad-aimmat-al-salaf
  name:
    ar: مجمل اعتقاد أئمة السلف
    en: Mujmal I'tiqad A'immat al-Salaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30858
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1417
      volumes: 1
  review:
    status: model-labelled
