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
  ids:
    openiti: 0561CabdQadirJilani.Ghunya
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
  review:
    status: model-labelled

- id: al-fath-al-rabbani-al-jilani
  name:
    ar: الفتح الرباني والفيض الرحماني
    en: al-Fath al-Rabbani wa al-Fayd al-Rahmani
    translit: al-Fatḥ al-rabbānī wa-al-fayḍ al-raḥmānī
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الفتح الرباني
    english-title:
      - The Sublime Revelation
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
