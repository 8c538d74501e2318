- id: tafhim-al-quran
  name:
    ar: تفهيم القرآن
    en: Tafhim al-Qur'an
    translit: Tafhīm al-Qurʼān
  language: ur
  genres:
    - tafsir
  prominence: 4
  aliases:
    popular-name:
      - تفسير المودودي
    english-title:
      - Towards Understanding the Qur'an
      - The Meaning of the Qur'an
    english-gloss:
      - Understanding the Quran
  translations:
    - language: tr
      title: Tefhimu'l-Kur'an
  review:
    status: model-labelled

- id: al-mustalahat-al-arbaa
  name:
    ar: المصطلحات الأربعة في القرآن
    en: al-Mustalahat al-Arba'a fi al-Qur'an
  language: ur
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
      editor: محمد ناصر الدين الالباني
  review:
    status: model-labelled

- id: mabadi-al-islam
  name:
    ar: مبادئ الإسلام
    en: Mabadi al-Islam
    translit: Mabādiʼ al-Islām
  language: ur
  genres:
    - general
  prominence: 3
  aliases:
    popular-name:
      - رسالة دينيات
    english-title:
      - Towards Understanding Islam
  translations:
    - language: ur
      title: رسالہ دینیات
    - language: fr
      title: Comprendre l'islam
    - language: de
      title: Weltanschauung und Leben im Islam
  review:
    status: model-labelled

- id: al-khilafa-wa-al-mulk
  name:
    ar: الخلافة والملك
    en: al-Khilafa wa-l-Mulk
  language: ur
  genres:
    - governance
    - history
  prominence: 2
  review:
    status: model-labelled
