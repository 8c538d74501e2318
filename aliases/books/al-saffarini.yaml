- id: al-aqida-al-saffariniyya
  name:
    ar: العقيدة السفارينية
    en: al-Aqida al-Saffariniyya
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - السفارينية
    full-title:
      - الدرة المضية في عقد أهل الفرقة المرضية
  editions:
    - shamela: 6382
  review:
    status: model-labelled

- id: lawami-al-anwar-al-bahiyya
  name:
    ar: لوامع الأنوار البهية
    en: Lawami al-Anwar al-Bahiyya
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - لوامع الأنوار
    full-title:
      - لوامع الأنوار البهية وسواطع الأسرار الأثرية
  editions:
    - shamela: 8353
  relations:
    commentary-on:
      - al-aqida-al-saffariniyya
  review:
    status: model-labelled

- id: ghidha-al-albab
  name:
    ar: غذاء الألباب في شرح منظومة الآداب
    en: Ghidha al-Albab
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - غذاء الألباب
  editions:
    - shamela: 25791
  relations:
    commentary-on:
      - manzumat-al-adab
  review:
    status: model-labelled

- id: kashf-al-litham
  name:
    ar: كشف اللثام شرح عمدة الأحكام
    en: Kashf al-Litham Sharh Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - كشف اللثام
  editions:
    - shamela: 17437
  relations:
    commentary-on:
      - umdat-al-ahkam
  review:
    status: model-labelled
