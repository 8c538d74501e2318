- id: sharh-al-tahawiyya-ibn-abi-al-izz
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح الطحاوية
    english-title:
      - Commentary on the Creed of at-Tahawi
  editions:
    - shamela: 8352
      editor: التركي والأرنؤوط
      publisher: الرسالة
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 10549
      publisher: المكتب الإسلامي
    - shamela: 10777
      editor: أحمد شاكر
      publisher: الأوقاف السعودية
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
