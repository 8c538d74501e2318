- id: la-tahzan
  name:
    ar: لا تحزن
    en: La Tahzan
    translit: Lā taḥzan
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Don't Be Sad
    english-gloss:
      - Do Not Grieve
  translations:
    - language: fr
      title: Ne sois pas triste
    - language: id
      title: Jangan Bersedih
    - language: ru
      title: Не грусти
    - language: tr
      title: Üzülme
    - language: ur
      title: غم نہ کریں
  editions:
    - shamela: 12729
      publisher: مكتبة العبيكان
  review:
    status: model-labelled

- id: al-khilaf-asbabuhu-wa-adabuhu
  name:
    ar: الخلاف أسبابه وآدابه
    en: al-Khilaf Asbabuhu wa-Adabuhu
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 2028
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: durus-al-shaykh-aid-al-qarni
  name:
    ar: دروس الشيخ عائض القرني
    en: Durus al-Shaykh A'id al-Qarni
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7708
  review:
    status: model-labelled

- id: silsilat-al-qimam-li-ahl-al-himam
  name:
    ar: سلسلة القمم لأهل الهمم
    en: Silsilat al-Qimam li-Ahl al-Himam
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7709
  review:
    status: model-labelled

- id: maqamat-al-qarni
  name:
    ar: مقامات القرني
    en: Maqamat al-Qarni
    translit: Maqāmāt al-Qarnī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1450CabdAllahQarni.Maqamat
  sources:
    - work: openiti
      at: 1450CabdAllahQarni.Maqamat
      for:
        - name
        - author
  review:
    status: model-labelled
