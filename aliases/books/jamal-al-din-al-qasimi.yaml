- id: mahasin-al-tawil
  name:
    ar: محاسن التأويل
    en: Mahasin al-Ta'wil
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير القاسمي
  editions:
    - shamela: 23631
  review:
    status: model-labelled

- id: qawaid-al-tahdith
  name:
    ar: قواعد التحديث من فنون مصطلح الحديث
    en: Qawa'id al-Tahdith
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - قواعد التحديث
  editions:
    - shamela: 9993
  review:
    status: model-labelled

- id: mawizat-al-muminin
  name:
    ar: موعظة المؤمنين من إحياء علوم الدين
    en: Maw'izat al-Mu'minin
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - موعظة المؤمنين
  editions:
    - shamela: 22842
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  review:
    status: model-labelled
