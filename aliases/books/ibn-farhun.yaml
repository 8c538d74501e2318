- id: al-dibaj-al-mudhhab
  name:
    ar: الديباج المذهب في معرفة أعيان علماء المذهب
    en: al-Dibaj al-Mudhhab
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الديباج المذهب
  editions:
    - shamela: 6730
  review:
    status: model-labelled

- id: tabsirat-al-hukkam
  name:
    ar: تبصرة الحكام في أصول الأقضية ومناهج الأحكام
    en: Tabsirat al-Hukkam
  genres:
    - governance
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبصرة الحكام
  editions:
    - shamela: 21595
  review:
    status: model-labelled
