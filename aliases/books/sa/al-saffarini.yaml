- id: al-aqida-al-saffariniyya
  name:
    ar: العقيدة السفارينية
    en: al-Aqida al-Saffariniyya
    translit: al-ʻAqīdah al-Saffārīnīyah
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
      editor: أبو محمد أشرف بن عبد المقصود
      publisher: مكتبة أضواء السلف
  ids:
    openiti: 1188ShamsDinSaffarini.DurraMudiyya
  review:
    status: model-labelled

- id: lawami-al-anwar-al-bahiyya
  name:
    ar: لوامع الأنوار البهية
    en: Lawami al-Anwar al-Bahiyya
    translit: Lawāmiʻ al-anwār al-bahīyah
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
      publisher: مؤسسة الخافقين ومكتبتها
  relations:
    commentary-on:
      - al-aqida-al-saffariniyya
  ids:
    openiti: 1188ShamsDinSaffarini.LawamicAnwar
  review:
    status: model-labelled

- id: ghidha-al-albab
  name:
    ar: غذاء الألباب في شرح منظومة الآداب
    en: Ghidha al-Albab
    translit: Ghidhāʼ al-albāb fī sharḥ Manẓūmat al-ādāb
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - غذاء الألباب
  editions:
    - shamela: 25791
      publisher: مؤسسة قرطبة
  relations:
    commentary-on:
      - manzumat-al-adab
  ids:
    openiti: 1188ShamsDinSaffarini.GhidhaAlbab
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
  ids:
    openiti: 1188ShamsDinSaffarini.KashfLitham
  review:
    status: model-labelled

- id: al-buhur-al-zakhira
  name:
    ar: البحور الزاخرة في علوم الآخرة
    en: al-Buhur al-Zakhira
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 132973
  ids:
    openiti: 1188ShamsDinSaffarini.BuhurZakhira
  review:
    status: model-labelled

- id: lawaih-al-anwar-al-saniyya
  name:
    ar: لوائح الأنوار السنية ولواقح الأفكار السنية
    en: Lawa'ih al-Anwar al-Saniyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 16618
  ids:
    openiti: 1188ShamsDinSaffarini.LawaihAnwar
  review:
    status: model-labelled
