- id: al-ghunya-li-talibi-tariq-al-haqq
  name:
    ar: الغنية لطالبي طريق الحق
    en: al-Ghunya li-Talibi Tariq al-Haqq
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
  editions:
    - shamela: 17817
  review:
    status: model-labelled

- id: futuh-al-ghayb-al-jilani
  name:
    ar: فتوح الغيب
    en: Futuh al-Ghayb
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - Revelations of the Unseen
  review:
    status: model-labelled

- id: al-fath-al-rabbani-al-jilani
  name:
    ar: الفتح الرباني والفيض الرحماني
    en: al-Fath al-Rabbani wa al-Fayd al-Rahmani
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
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - سر الأسرار
    english-title:
      - The Secret of Secrets
  note: Circulates under his name; the attribution is disputed.
  review:
    status: model-labelled
