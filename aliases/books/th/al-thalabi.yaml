- id: tafsir-al-thalabi
  name:
    ar: الكشف والبيان عن تفسير القرآن
    en: al-Kashf wa al-Bayan
    translit: al-Kashf wa-al-bayān ʻan tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الكشف والبيان
    popular-name:
      - تفسير الثعلبي
  editions:
    - shamela: 18686
      publisher: دار التفسير
      canonical: true
      reason: A critical edition.
    - shamela: 23578
      editor: أبو محمد بن عاشور
      publisher: دار إحياء التراث العربي
  ids:
    openiti: 0427AbuIshaqThaclabi.KashfWaBayan
  review:
    status: model-labelled

- id: arais-al-majalis
  name:
    ar: عرائس المجالس في قصص الأنبياء
    en: Ara'is al-Majalis
    translit: ʻArāʼis al-majālis fī qiṣaṣ al-anbiyāʼ
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - عرائس المجالس
    popular-name:
      - قصص الأنبياء
    english-title:
      - Lives of the Prophets
    english-gloss:
      - The Brides of the Sessions
  translations:
    - language: de
      title: Islamische Erzählungen von Propheten und Gottesmännern
  review:
    status: model-labelled
