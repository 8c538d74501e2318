- id: tafsir-al-thalabi
  name:
    ar: الكشف والبيان عن تفسير القرآن
    en: al-Kashf wa-l-Bayan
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
      place: جدة
      year: 1436/2015
      volumes: 33
      canonical: true
      reason: A critical edition.
    - shamela: 23578
      editor: أبو محمد بن عاشور
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1422/2002
      volumes: 10
  ids:
    openiti: 0427AbuIshaqThaclabi.KashfWaBayan
  sources:
    - work: kashf
      at: 2/1496
      for:
        - name
        - author
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: kahhala
      at: 2/60
      for:
        - name
        - author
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
  sources:
    - work: kashf
      at: 2/1131
      for:
        - author
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: fihrist
      at: work_7663
      for:
        - author
  review:
    status: model-labelled

- id: qatla-al-quran
  name:
    ar: قتلى القرآن
    en: Qatla al-Qur'an
    translit: Qatlá al-Qurʼān
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0427AbuIshaqThaclabi.QatlaQuran
  sources:
    - work: tdv
      at: salebi
      for:
        - name
        - author
    - work: openiti
      at: 0427AbuIshaqThaclabi.QatlaQuran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rabi-al-mudhakkirin
  name:
    ar: ربيع المذكرين
    en: Rabi al-Mudhakkirin
    translit: Rabīʻ al-mudhakkirīn
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/75
      for:
        - name
        - author
    - work: kahhala
      at: 2/60
      for:
        - name
        - author
    - work: tdv
      at: salebi
      for:
        - name
        - author
  review:
    status: model-labelled
