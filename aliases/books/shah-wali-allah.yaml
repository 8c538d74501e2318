- id: hujjat-allah-al-baligha
  name:
    ar: حجة الله البالغة
    en: Hujjat Allah al-Baligha
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Conclusive Argument from God
  editions:
    - shamela: 773
  review:
    status: model-labelled

- id: al-fawz-al-kabir
  name:
    ar: الفوز الكبير في أصول التفسير
    en: al-Fawz al-Kabir
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - الفوز الكبير
    english-title:
      - The Great Victory on Qur'anic Hermeneutics
  editions:
    - shamela: 9964
  review:
    status: model-labelled

- id: al-insaf-al-dihlawi
  name:
    ar: الإنصاف في بيان أسباب الاختلاف
    en: al-Insaf fi Bayan Asbab al-Ikhtilaf
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - الإنصاف في بيان سبب الاختلاف
    english-title:
      - Difference of Opinion in Fiqh
  editions:
    - shamela: 422
  review:
    status: model-labelled

- id: iqd-al-jid
  name:
    ar: عقد الجيد في أحكام الاجتهاد والتقليد
    en: Iqd al-Jid
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - عقد الجيد
  editions:
    - shamela: 6357
  review:
    status: model-labelled

- id: izalat-al-khafa
  name:
    ar: إزالة الخفاء عن خلافة الخلفاء
    en: Izalat al-Khafa
  genres:
    - history
    - creed
  prominence: 3
  aliases:
    short-title:
      - إزالة الخفاء
  review:
    status: model-labelled
