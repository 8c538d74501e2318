- id: al-ghunya-li-talibi-tariq-al-haqq
  name:
    ar: الغنية لطالبي طريق الحق
    en: al-Ghunya li-Talibi Tariq al-Haqq
    translit: al-Ghunyah li-ṭālibī ṭarīq al-ḥaqq
  genres:
    - piety
    - sufism
  prominence: 4
  aliases:
    short-title:
      - الغنية
    popular-name:
      - غنية الطالبين
    english-title:
      - Sufficient Provision for Seekers of the Path of Truth
    english-gloss:
      - Sufficiency for the Seekers of the Path of Truth
  translations:
    - language: ur
      title: غنیۃ الطالبین
    - language: tr
      title: Gunyetü't-Tâlibîn
  editions:
    - shamela: 17817
      editor: أبو عبد الرحمن صلاح بن محمد بن عويضة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 2
  ids:
    openiti: 0561CabdQadirJilani.Ghunya
  sources:
    - work: kashf
      at: 2/1211
      for:
        - author
    - work: fihrist
      at: work_10407
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futuh-al-ghayb-al-jilani
  name:
    ar: فتوح الغيب
    en: Futuh al-Ghayb
    translit: Futūḥ al-ghayb
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - Revelations of the Unseen
    english-gloss:
      - Openings of the Unseen
  translations:
    - language: de
      title: Enthüllungen des Verborgenen
    - language: id
      title: Penyingkap Kegaiban
  sources:
    - work: hadiyya
      at: 1/596
      for:
        - name
        - author
    - work: fihrist
      at: work_20542
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-rabbani-al-jilani
  name:
    ar: الفتح الرباني والفيض الرحماني
    en: al-Fath al-Rabbani wa-l-Fayd al-Rahmani
    translit: al-Fatḥ al-rabbānī wa-al-fayḍ al-raḥmānī
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الفتح الرباني
    english-title:
      - The Sublime Revelation
  sources:
    - work: idah
      at: 2/163
      for:
        - author
  review:
    status: model-labelled

- id: sirr-al-asrar-al-jilani
  name:
    ar: سر الأسرار ومظهر الأنوار
    en: Sirr al-Asrar
    translit: Sirr al-asrār wa-maẓhar al-anwār
  attribution: disputed
  attribution_note: It quotes later authors and is also ascribed to Yusuf al-Kurani.
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - سر الأسرار
    english-title:
      - The Secret of Secrets
  translations:
    - language: fr
      title: Secret des secrets
    - language: tr
      title: Sırların Sırrı
  ids:
    openiti: 0561CabdQadirJilani.SirrAsrar
  note: Circulates under his name; the attribution is disputed.
  review:
    status: model-labelled

- id: jala-al-khatir
  name:
    ar: جلاء الخاطر
    en: Jala al-Khatir
    translit: Jalāʼ al-khāṭir
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0561CabdQadirJilani.JalaKhatir
  sources:
    - work: openiti
      at: 0561CabdQadirJilani.JalaKhatir
      for:
        - name
        - author
  review:
    status: model-labelled
