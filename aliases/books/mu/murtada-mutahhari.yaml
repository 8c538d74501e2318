- id: al-adl-al-ilahi
  name:
    ar: العدل الإلهي
    en: al-Adl al-Ilahi
  language: fa
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Divine Justice
  review:
    status: model-labelled

- id: al-malhama-al-husayniyya
  name:
    ar: الملحمة الحسينية
    en: al-Malhama al-Husayniyya
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: nizam-huquq-al-mara-fi-al-islam
  name:
    ar: نظام حقوق المرأة في الإسلام
    en: Nizam Huquq al-Mar'a fi al-Islam
  language: fa
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    english-title:
      - The Rights of Women in Islam
  review:
    status: model-labelled

- id: dastan-i-rastan
  name:
    ar: داستان راستان
    en: Dastan-i Rastan
    translit: Dāstān-i rāstān
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: tdv
      at: mutahhari-murtaza
      for:
        - name
        - author
  review:
    status: model-labelled
