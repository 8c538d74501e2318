- id: fath-al-aziz
  name:
    ar: فتح العزيز بشرح الوجيز
    en: Fath al-Aziz
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح العزيز
    popular-name:
      - الشرح الكبير
      - العزيز شرح الوجيز
  editions:
    - shamela: 13577
      publisher: العلمية
      canonical: true
      reason: The complete work; the other row holds only its first part.
    - shamela: 1142
  relations:
    commentary-on:
      - al-wajiz-al-ghazali
  review:
    status: model-labelled

- id: al-muharrar-al-rafii
  name:
    ar: المحرر في فقه الإمام الشافعي
    en: al-Muharrar fi Fiqh al-Imam al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - المحرر
  review:
    status: model-labelled

- id: al-tadwin-fi-akhbar-qazwin
  name:
    ar: التدوين في أخبار قزوين
    en: al-Tadwin fi Akhbar Qazwin
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 7435
  review:
    status: model-labelled
