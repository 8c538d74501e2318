- id: al-bayt-al-said-wa-khilaf-al-zawjayn
  name:
    ar: البيت السعيد وخلاف الزوجين
    en: al-Bayt al-Sa'id wa-Khilaf al-Zawjayn
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 280
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
  review:
    status: model-labelled

- id: al-qudwa-mabadi-wa-namadhij
  name:
    ar: القدوة مبادئ ونماذج
    en: al-Qudwa Mabadi wa-Namadhij
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30907
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: talbis-mardud-fi-qadaya-hayya
  name:
    ar: تلبيس مردود في قضايا حية
    en: Talbis Mardud fi Qadaya Hayya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30823
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: durus-al-shaykh-salih-ibn-humayd
  name:
    ar: دروس الشيخ صالح بن حميد
    en: Durus al-Shaykh Salih ibn Humayd
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7735
  review:
    status: model-labelled

- id: mafhum-al-hikma-fi-al-dawa
  name:
    ar: مفهوم الحكمة في الدعوة
    en: Mafhum al-Hikma fi al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 30955
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1422
      volumes: 1
  review:
    status: model-labelled

- id: manhaj-fi-idad-khutbat-al-jumua
  name:
    ar: منهج في إعداد خطبة الجمعة
    en: Manhaj fi I'dad Khutbat al-Jumu'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 31068
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1419
  review:
    status: model-labelled
