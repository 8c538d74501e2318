- id: al-dibaj-al-mudhhab
  name:
    ar: الديباج المذهب في معرفة أعيان علماء المذهب
    en: al-Dibaj al-Mudhhab
    translit: al-Dībāj al-mudhhab fī maʻrifat aʻyān ʻulamāʼ al-madhhab
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الديباج المذهب
  editions:
    - shamela: 6730
      editor: محمد الأحمدي أبو النور
      publisher: دار التراث
  ids:
    openiti: 0799IbnFarhun.DibajMudhahhab
  review:
    status: model-labelled

- id: tabsirat-al-hukkam
  name:
    ar: تبصرة الحكام في أصول الأقضية ومناهج الأحكام
    en: Tabsirat al-Hukkam
    translit: Tabṣirat al-ḥukkām fī uṣūl al-aqḍiyah wa-manāhij al-aḥkām
  genres:
    - governance
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبصرة الحكام
  editions:
    - shamela: 21595
      publisher: مكتبة الكليات الأزهرية
  ids:
    openiti: 0799IbnFarhun.TabsiratHukkam
  review:
    status: model-labelled

- id: irshad-al-salik-ila-afal-al-manasik
  name:
    ar: إرشاد السالك إلى أفعال المناسك
    en: Irshad al-Salik ila Af'al al-Manasik
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 132974
  ids:
    openiti: 0799IbnFarhun.IrshadSalik
  review:
    status: model-labelled
