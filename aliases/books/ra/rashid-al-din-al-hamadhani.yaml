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

- id: al-tawdihat-rashid-al-din-al-hamadhani
  name:
    ar: التوضيحات لرشيد الدين الهمذاني
    en: al-Tawdihat li-Rashid al-Din al-Hamadhani
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-haqaiq-rashid-al-din-al-hamadhani
  name:
    ar: لطائف الحقائق لرشيد الدين الهمذاني
    en: Lata'if al-Haqa'iq li-Rashid al-Din al-Hamadhani
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 8/74
      for:
        - name
        - author
  review:
    status: model-labelled
