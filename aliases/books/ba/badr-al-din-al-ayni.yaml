- id: umdat-al-qari
  name:
    ar: عمدة القاري شرح صحيح البخاري
    en: Umdat al-Qari
    translit: ʻUmdat al-qārī sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - عمدة القاري
    english-gloss:
      - The Reader's Mainstay
      - The Support of the Reader
  editions:
    - shamela: 5756
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0855BadrDinCayni.CumdatQari
  review:
    status: model-labelled

- id: al-binaya
  name:
    ar: البناية شرح الهداية
    en: al-Binaya Sharh al-Hidaya
    translit: al-Bināyah sharḥ al-Hidāyah
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - البناية
  editions:
    - shamela: 427
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0855BadrDinCayni.BinayaSharhHidaya
  review:
    status: model-labelled

- id: iqd-al-juman
  name:
    ar: عقد الجمان في تاريخ أهل الزمان
    en: Iqd al-Juman
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عقد الجمان
  editions:
    - shamela: 1056
      canonical: true
      reason: The longer of the two parts held, covering the years 648 to 712.
    - shamela: 380
      supplement: true
  review:
    status: model-labelled

- id: nukhab-al-afkar
  name:
    ar: نخب الأفكار في تنقيح مباني الأخبار في شرح معاني الآثار
    en: Nukhab al-Afkar
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - نخب الأفكار
  editions:
    - shamela: 13667
  relations:
    commentary-on:
      - sharh-maani-al-athar
  review:
    status: model-labelled

- id: al-maqasid-al-nahwiyya
  name:
    ar: المقاصد النحوية في شرح شواهد شروح الألفية
    en: al-Maqasid al-Nahwiyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - المقاصد النحوية
    popular-name:
      - شرح الشواهد الكبرى
  editions:
    - shamela: 16714
  review:
    status: model-labelled

- id: sharh-sunan-abi-dawud-li-al-ayni
  name:
    ar: شرح سنن أبي داود
    en: Sharh Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح سنن أبي داود للعيني
  editions:
    - shamela: 8540
      editor: أبو المنذر خالد بن إبراهيم المصري
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: maghani-al-akhyar
  name:
    ar: مغاني الأخيار في شرح أسامي رجال معاني الآثار
    en: Maghani al-Akhyar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - مغاني الأخيار
  editions:
    - shamela: 10452
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
  relations:
    study-of:
      - sharh-maani-al-athar
  review:
    status: model-labelled

- id: minhat-al-suluk
  name:
    ar: منحة السلوك في شرح تحفة الملوك
    en: Minhat al-Suluk
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - منحة السلوك
  editions:
    - shamela: 13784
  relations:
    commentary-on:
      - tuhfat-al-muluk
  review:
    status: model-labelled
