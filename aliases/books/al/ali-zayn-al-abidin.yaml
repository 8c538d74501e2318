- id: al-sahifa-al-sajjadiyya
  name:
    ar: الصحيفة السجادية
    en: al-Sahifa al-Sajjadiyya
    translit: al-Ṣaḥīfah al-Sajjādīyah
  genres:
    - piety
  prominence: 4
  aliases:
    full-title:
      - الصحيفة السجادية الكاملة
    popular-name:
      - الصحيفة الكاملة
      - زبور آل محمد
    english-title:
      - The Psalms of Islam
    english-gloss:
      - The Scripture of al-Sajjad
      - The Psalms of the Household of Muhammad
  review:
    status: model-labelled

- id: risalat-al-huquq
  name:
    ar: رسالة الحقوق
    en: Risalat al-Huquq
    translit: Risālat al-ḥuqūq
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Treatise on Rights
  review:
    status: model-labelled
