- id: sharh-al-tahawiyya-ibn-abi-al-izz
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
    translit: Sharḥ al-ʻAqīdah al-Ṭaḥāwīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح الطحاوية
    english-title:
      - Commentary on the Creed of at-Tahawi
    english-gloss:
      - Explanation of the Tahawi Creed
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
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.SharhCaqidaTahawiyya
  review:
    status: model-labelled

- id: al-ittiba-ibn-abi-al-izz
  name:
    ar: الاتباع
    en: al-Ittiba
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6248
      publisher: عالم الكتب
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Ittibac
  review:
    status: model-labelled

- id: al-tanbih-ala-mushkilat-al-hidaya
  name:
    ar: التنبيه على مشكلات الهداية
    en: al-Tanbih ala Mushkilat al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 18259
  relations:
    study-of:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Tanbih
  review:
    status: model-labelled

- id: tafsir-ibn-abi-al-izz
  name:
    ar: تفسير ابن أبي العز
    en: Tafsir Ibn Abi al-Izz
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1426
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Tafsir
  review:
    status: model-labelled
