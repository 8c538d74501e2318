- id: tahdhib-al-akhlaq-miskawayh
  name:
    ar: تهذيب الأخلاق وتطهير الأعراق
    en: Tahdhib al-Akhlaq
    translit: Tahdhīb al-akhlāq wa-taṭhīr al-aʻrāq
  genres:
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - تهذيب الأخلاق
    english-title:
      - The Refinement of Character
    english-gloss:
      - The Refinement of Morals
      - The Cultivation of Morals
  translations:
    - language: fr
      title: Traité d'éthique
    - language: tr
      title: Ahlâkı Olgunlaştırma
    - language: id
      title: Menuju Kesempurnaan Akhlak
  editions:
    - shamela: 12720
      editor: ابن الخطيب
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0421Miskawayh.TahdhibAkhlaq
  review:
    status: model-labelled

- id: tajarib-al-umam
  name:
    ar: تجارب الأمم وتعاقب الهمم
    en: Tajarib al-Umam
    translit: Tajārib al-umam wa-taʻāqub al-himam
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - تجارب الأمم
    english-title:
      - The Experiences of the Nations
      - The Eclipse of the Abbasid Caliphate
  editions:
    - shamela: 12396
      editor: أبو القاسم إمامي
  ids:
    openiti: 0421Miskawayh.Tajarib
  review:
    status: model-labelled

- id: al-hawamil-wa-al-shawamil
  name:
    ar: الهوامل والشوامل
    en: al-Hawamil wa al-Shawamil
  genres:
    - philosophy
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Philosopher Responds
  editions:
    - shamela: 4135
      editor: سيد كسروي
      publisher: دار الكتب العلمية
  ids:
    openiti: 0421Miskawayh.HawamilWaShawamil
  note: Miskawayh's answers to questions put by Abu Hayyan al-Tawhidi.
  review:
    status: model-labelled

- id: al-fawz-al-asghar
  name:
    ar: الفوز الأصغر
    en: al-Fawz al-Asghar
  genres:
    - philosophy
  prominence: 2
  review:
    status: model-labelled

- id: al-hikma-al-khalida
  name:
    ar: الحكمة الخالدة
    en: al-Hikma al-Khalida
  genres:
    - philosophy
    - literature
  prominence: 2
  aliases:
    popular-name:
      - جاويدان خرد
  review:
    status: model-labelled
