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
    - editor: قسطنطين زريق
      publisher: الجامعة الأمريكية في بيروت
      place: بيروت
      year: 1966 CE
      volumes: 1
  ids:
    openiti: 0421Miskawayh.TahdhibAkhlaq
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: hadiyya
      at: 1/73
      for:
        - name
        - author
    - work: zirikli
      at: مسكويه
      for:
        - name
        - author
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
      publisher: دار سروش
      volumes: 8
  ids:
    openiti: 0421Miskawayh.Tajarib
  sources:
    - work: kashf
      at: 1/344
      for:
        - name
        - author
    - work: hadiyya
      at: 1/73
      for:
        - name
        - author
    - work: kahhala
      at: 2/168
      for:
        - name
        - author
    - work: zirikli
      at: مسكويه
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawamil-wa-al-shawamil
  name:
    ar: الهوامل والشوامل
    en: al-Hawamil wa-l-Shawamil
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
      place: بيروت
      year: 1422/2001
      volumes: 1
  ids:
    openiti: 0421Miskawayh.HawamilWaShawamil
  note: Miskawayh's answers to questions put by Abu Hayyan al-Tawhidi.
  sources:
    - work: openiti
      at: 0421Miskawayh.HawamilWaShawamil
      for:
        - author
    - work: shamela
      at: "4135"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawz-al-asghar
  name:
    ar: الفوز الأصغر
    en: al-Fawz al-Asghar
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1303
      for:
        - name
        - author
    - work: hadiyya
      at: 1/73
      for:
        - name
        - author
    - work: zirikli
      at: مسكويه
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 1/73
      for:
        - author
    - work: zirikli
      at: مسكويه
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-mahiyyat-al-adl-li-miskawayh
  name:
    ar: رسالة في ماهية العدل لمسكويه
    en: Risala fi Mahiyyat al-Adl li-Miskawayh
    translit: Risālah fī māhīyat al-ʻadl li-Miskawayh
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: zirikli
      at: مسكويه
      for:
        - name
        - author
    - work: tdv
      at: ibn-miskeveyh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nadim-al-farid
  name:
    ar: نديم الفريد
    en: Nadim al-Farid
    translit: Nadīm al-farīd
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1937
      for:
        - name
        - author
    - work: hadiyya
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawz-al-akbar
  name:
    ar: الفوز الأكبر
    en: al-Fawz al-Akbar
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 2/168
      for:
        - name
        - author
    - work: hadiyya
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled
