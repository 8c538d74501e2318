- id: rubaiyyat-al-khayyam
  name:
    ar: رباعيات الخيام
    en: Ruba'iyyat al-Khayyam
    translit: Rubāʻīyāt al-Khayyām
  attribution: disputed
  attribution_note: Few of the quatrains can be traced to Khayyam with confidence.
  language: fa
  genres:
    - poetry
  prominence: 5
  aliases:
    short-title:
      - الرباعيات
    english-title:
      - Rubaiyat of Omar Khayyam
    english-gloss:
      - The Quatrains of Omar Khayyam
  translations:
    - language: fr
      title: Les Quatrains de Khèyam
    - language: de
      title: Die Sinnsprüche Omars des Zeltmachers
    - language: tr
      title: Dörtlükler
    - language: tr
      title: Rubailer
    - language: ru
      title: Рубаи
  editions:
    - shamela: 12857
  ids:
    openiti: 0515CumarKhayyam.Rubaciyyat
  note: Written in Persian; Shamela's row is an Arabic translation.
  review:
    status: model-labelled

- id: risala-fi-al-jabr-wa-al-muqabala
  name:
    ar: رسالة في الجبر والمقابلة
    en: Risala fi al-Jabr wa-l-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Algebra of Omar Khayyam
    english-gloss:
      - Treatise on Demonstration of Problems of Algebra
  review:
    status: model-labelled

- id: al-ihtiyal-li-marifat-miqdaray-al-dhahab-wa
  name:
    ar: الاحتيال لمعرفة مقداري الذهب والفضة في جسم مركب منهما
    en: al-Ihtiyal li-Ma'rifat Miqdaray al-Dhahab wa-l-Fidda fi Jism Murakkab Minhuma
    translit: al-Iḥtiyāl li-maʻrifat miqdāray al-dhahab wa-al-fiḍḍah fī jism murakkab minhumā
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 7/269
      for:
        - name
        - author
    - work: zirikli
      at: عمر الخيام
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-ma-ashkala-min-musadarat-iqlidis
  name:
    ar: شرح ما أشكل من مصادرات إقليدس
    en: Sharh ma Ashkala min Musadarat Iqlidis
    translit: Sharḥ mā ashkala min muṣādarāt Iqlīdis
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - usul-uqlidis
  sources:
    - work: zirikli
      at: عمر الخيام
      for:
        - author
  review:
    status: model-labelled
