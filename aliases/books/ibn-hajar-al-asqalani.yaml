- id: fath-al-bari
  name:
    ar: فتح الباري بشرح صحيح البخاري
    en: Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 5
  aliases:
    short-title:
      - فتح الباري
    full-title:
      - فتح الباري شرح صحيح البخاري
    english-title:
      - Victory of the Creator
  editions:
    - shamela: 1673
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: hady-al-sari
  name:
    ar: هدي الساري مقدمة فتح الباري
    en: Hady al-Sari
  genres:
    - hadith-commentary
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - هدي الساري
    popular-name:
      - مقدمة فتح الباري
  editions:
    - shamela: 1224
  relations:
    part-of:
      - fath-al-bari
  review:
    status: model-labelled

- id: bulugh-al-maram
  name:
    ar: بلوغ المرام من أدلة الأحكام
    en: Bulugh al-Maram
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    short-title:
      - بلوغ المرام
    english-title:
      - Attainment of the Objective According to Evidence of the Ordinances
  editions:
    - shamela: 17757
      editor: ماهر الفحل
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 9111
      editor: الزهيري
  review:
    status: model-labelled

- id: nukhbat-al-fikar
  name:
    ar: نخبة الفكر في مصطلح أهل الأثر
    en: Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - نخبة الفكر
      - النخبة
  editions:
    - shamela: 616
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5940
      publisher: دار الحديث
  review:
    status: model-labelled

- id: nuzhat-al-nazar
  name:
    ar: نزهة النظر في توضيح نخبة الفكر
    en: Nuzhat al-Nazar
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - نزهة النظر
    popular-name:
      - شرح نخبة الفكر
      - شرح النخبة
  editions:
    - shamela: 1565
      editor: نور الدين عتر
      canonical: true
      reason: Nur al-Din Itr's edition, which is widely taught and cited.
    - shamela: 37456
      editor: الرحيلي
    - shamela: 316
      editor: القاسم
  relations:
    commentary-on:
      - nukhbat-al-fikar
  review:
    status: model-labelled

- id: al-isaba
  name:
    ar: الإصابة في تمييز الصحابة
    en: al-Isaba fi Tamyiz al-Sahaba
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الإصابة
  editions:
    - shamela: 9767
  review:
    status: model-labelled

- id: tahdhib-al-tahdhib
  name:
    ar: تهذيب التهذيب
    en: Tahdhib al-Tahdhib
  genres:
    - biography
  prominence: 4
  editions:
    - shamela: 3310
      publisher: دائرة المعارف النظامية
      canonical: true
      reason: The Hyderabad printing, whose volume and page numbers are usually cited.
    - shamela: 1290
      publisher: المعرفة
    - shamela: 1293
      publisher: الرسالة
    - shamela: 1278
      publisher: دبي
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  review:
    status: model-labelled

- id: taqrib-al-tahdhib
  name:
    ar: تقريب التهذيب
    en: Taqrib al-Tahdhib
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - التقريب
  editions:
    - shamela: 8609
  relations:
    abridgement-of:
      - tahdhib-al-tahdhib
  review:
    status: model-labelled

- id: lisan-al-mizan
  name:
    ar: لسان الميزان
    en: Lisan al-Mizan
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 36357
      editor: أبو غدة
      canonical: true
      reason: Abu Ghudda's critical edition.
    - shamela: 12063
      publisher: الهندية
  relations:
    abridgement-of:
      - mizan-al-itidal
  review:
    status: model-labelled

- id: al-talkhis-al-habir
  name:
    ar: التلخيص الحبير
    en: al-Talkhis al-Habir
  genres:
    - takhrij
  prominence: 3
  aliases:
    full-title:
      - التلخيص الحبير في تخريج أحاديث الرافعي الكبير
  editions:
    - shamela: 1581
      publisher: العلمية
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 123608
      publisher: أضواء السلف
    - shamela: 21601
      publisher: قرطبة
  relations:
    abridgement-of:
      - al-badr-al-munir
  review:
    status: model-labelled

- id: al-durar-al-kamina
  name:
    ar: الدرر الكامنة في أعيان المائة الثامنة
    en: al-Durar al-Kamina
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الدرر الكامنة
  editions:
    - shamela: 6674
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 30171
      publisher: الهندية الأولى
  review:
    status: model-labelled

- id: inba-al-ghumr
  name:
    ar: إنباء الغمر بأبناء العمر
    en: Inba al-Ghumr
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إنباء الغمر
  editions:
    - shamela: 26317
      editor: حسن حبشي
      canonical: true
      reason: Hasan Habashi's critical edition.
    - shamela: 26001
      publisher: الهندية
  review:
    status: model-labelled

- id: al-matalib-al-aliya-ibn-hajar
  name:
    ar: المطالب العالية بزوائد المسانيد الثمانية
    en: al-Matalib al-Aliya
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - المطالب العالية
  editions:
    - shamela: 37618
      canonical: true
      reason: The fuller, annotated text.
    - shamela: 22804
  review:
    status: model-labelled

- id: al-nukat-ala-ibn-al-salah-ibn-hajar
  name:
    ar: النكت على كتاب ابن الصلاح
    en: al-Nukat ala Kitab Ibn al-Salah
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - النكت على ابن الصلاح
  editions:
    - shamela: 8316
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled

- id: al-diraya-fi-takhrij-ahadith-al-hidaya
  name:
    ar: الدراية في تخريج أحاديث الهداية
    en: al-Diraya fi Takhrij Ahadith al-Hidaya
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الدراية
  editions:
    - shamela: 5908
  relations:
    abridgement-of:
      - nasb-al-raya
  review:
    status: model-labelled

- id: taghliq-al-taliq
  name:
    ar: تغليق التعليق
    en: Taghliq al-Ta'liq
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 347
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: tajil-al-manfaa
  name:
    ar: تعجيل المنفعة
    en: Ta'jil al-Manfa'a
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - تعجيل المنفعة بزوائد رجال الأئمة الأربعة
  editions:
    - shamela: 1893
  review:
    status: model-labelled

- id: tabaqat-al-mudallisin
  name:
    ar: طبقات المدلسين
    en: Tabaqat al-Mudallisin
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - تعريف أهل التقديس
    full-title:
      - تعريف أهل التقديس بمراتب الموصوفين بالتدليس
  editions:
    - shamela: 1186
  review:
    status: model-labelled

- id: ithaf-al-mahara
  name:
    ar: إتحاف المهرة بالفوائد المبتكرة من أطراف العشرة
    en: Ithaf al-Mahara
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - إتحاف المهرة
  editions:
    - shamela: 26324
  review:
    status: model-labelled

- id: al-ujab-fi-bayan-al-asbab
  name:
    ar: العجاب في بيان الأسباب
    en: al-Ujab fi Bayan al-Asbab
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 2102
  review:
    status: model-labelled

- id: tabsir-al-muntabih
  name:
    ar: تبصير المنتبه بتحرير المشتبه
    en: Tabsir al-Muntabih
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تبصير المنتبه
  editions:
    - shamela: 4092
  review:
    status: model-labelled

- id: raf-al-isr
  name:
    ar: رفع الإصر عن قضاة مصر
    en: Raf al-Isr an Qudat Misr
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - رفع الإصر
  editions:
    - shamela: 12724
  review:
    status: model-labelled
