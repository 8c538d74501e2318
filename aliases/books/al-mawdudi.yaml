- id: tafhim-al-quran
  name:
    ar: تفهيم القرآن
    en: Tafhim al-Qur'an
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - تفسير المودودي
    english-title:
      - Towards Understanding the Qur'an
      - The Meaning of the Qur'an
  review:
    status: model-labelled

- id: al-mustalahat-al-arbaa
  name:
    ar: المصطلحات الأربعة في القرآن
    en: al-Mustalahat al-Arba'a fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - المصطلحات الأربعة
    english-title:
      - Four Basic Qur'anic Terms
  editions:
    - shamela: 2146
  review:
    status: model-labelled

- id: mabadi-al-islam
  name:
    ar: مبادئ الإسلام
    en: Mabadi al-Islam
  genres:
    - general
  prominence: 3
  aliases:
    popular-name:
      - رسالة دينيات
    english-title:
      - Towards Understanding Islam
  review:
    status: model-labelled
