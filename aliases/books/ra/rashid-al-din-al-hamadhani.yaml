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
  sources:
    - work: kashf
      at: 1/539
      for:
        - name
        - author
    - work: hadiyya
      at: 1/822
      for:
        - name
        - author
    - work: kahhala
      at: 8/74
      for:
        - name
        - author
  review:
    status: model-labelled
