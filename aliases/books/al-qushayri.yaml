- id: al-risala-al-qushayriyya
  name:
    ar: الرسالة القشيرية
    en: al-Risala al-Qushayriyya
  genres:
    - sufism
  prominence: 4
  aliases:
    short-title:
      - الرسالة
    popular-name:
      - رسالة القشيري
    english-title:
      - Al-Qushayri's Epistle on Sufism
      - Principles of Sufism
  editions:
    - shamela: 9953
  review:
    status: model-labelled

- id: lataif-al-isharat-al-qushayri
  name:
    ar: لطائف الإشارات
    en: Lata'if al-Isharat
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - تفسير القشيري
    english-title:
      - Subtle Allusions
  editions:
    - shamela: 23629
  review:
    status: model-labelled
