- id: athar-hujaj-al-tawhid
  name:
    ar: آثار حجج التوحيد في مؤاخذة العبيد
    en: Athar Hujaj al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14031
      publisher: دار الكتاب والسنة
      place: كراتشي
      year: 1416/1995
  review:
    status: model-labelled

- id: al-udhr-bi-al-jahl-tahta-al-mijhar-al-shari
  name:
    ar: العذر بالجهل تحت المجهر الشرعي
    en: al-Udhr bi-l-Jahl tahta al-Mijhar al-Shar'i
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 14161
      publisher: دار الكتاب والسنة
      year: 1416/1995
  review:
    status: model-labelled

- id: al-mukhtasar-al-mufid-fi-aqaid-aimmat-al-tawhid
  name:
    ar: المختصر المفيد في عقائد أئمة التوحيد
    en: al-Mukhtasar al-Mufid fi Aqa'id A'immat al-Tawhid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17368
      publisher: مؤسسة الريان
      place: بيروت
      year: 1426/2005
  review:
    status: model-labelled

- id: fath-al-ali-al-hamid
  name:
    ar: فتح العلي الحميد في شرح كتاب مفيد المستفيد في كفر تارك التوحيد
    en: Fath al-Ali al-Hamid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 35760
      publisher: دار الأخيار
  relations:
    commentary-on:
      - mufid-al-mustafid
  review:
    status: model-labelled
