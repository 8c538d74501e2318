- id: jami-al-tawarikh-rashid-al-din
  name:
    ar: جامع التواريخ
    en: Jami al-Tawarikh
    translit: Jāmiʻ al-tawārīkh
  language: fa
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - Compendium of Chronicles
      - The Successors of Genghis Khan
    english-gloss:
      - Compendium of Histories
      - Collection of Histories
  translations:
    - language: ru
      title: Сборник летописей
  review:
    status: model-labelled
