- id: sahih-muslim
  name:
    ar: صحيح مسلم
    en: Sahih Muslim
    translit: Ṣaḥīḥ Muslim
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المسند الصحيح
    full-title:
      - المسند الصحيح المختصر بنقل العدل عن العدل إلى رسول الله
    popular-name:
      - مسلم
      - مسلم شريف
    english-gloss:
      - The Authentic Collection of Muslim
  translations:
    - language: tr
      title: Sahîh-i Müslim
    - language: ru
      title: Сахих Муслима
    - language: ur
      title: مسلم شریف
  editions:
    - shamela: 1727
      editor: محمد فؤاد عبد الباقي
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 711
      publisher: التركية
  ids:
    openiti: 0261Muslim.Sahih
  review:
    status: model-labelled

- id: al-tamyiz-muslim
  name:
    ar: التمييز
    en: al-Tamyiz
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6048
      editor: محمد مصطفى الأعظمي
      publisher: مكتبة الكوثر
  ids:
    openiti: 0261Muslim.Tamyiz
  review:
    status: model-labelled

- id: al-kuna-wa-al-asma-muslim
  name:
    ar: الكنى والأسماء
    en: al-Kuna wa al-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 7340
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  ids:
    openiti: 0261Muslim.KunaWaAsma
  review:
    status: model-labelled

- id: al-munfaridat-wa-al-wuhdan
  name:
    ar: المنفردات والوحدان
    en: al-Munfaridat wa-l-Wuhdan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5837
  ids:
    openiti: 0261Muslim.Munfaridat
  review:
    status: model-labelled
