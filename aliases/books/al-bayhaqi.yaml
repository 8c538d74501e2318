- id: al-sunan-al-kubra-al-bayhaqi
  name:
    ar: السنن الكبرى
    en: al-Sunan al-Kubra
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - سنن البيهقي
      - السنن الكبير
      - سنن البيهقي الكبرى
  editions:
    - shamela: 7861
      publisher: العلمية
      canonical: true
      reason: Its hadith numbers are widely cited.
    - shamela: 148486
      editor: التركي
  review:
    status: model-labelled

- id: shuab-al-iman
  name:
    ar: شعب الإيمان
    en: Shu'ab al-Iman
  genres:
    - hadith-collections
    - piety
  prominence: 4
  primary_hadith: true
  aliases:
    full-title:
      - الجامع لشعب الإيمان
    english-gloss:
      - The Branches of Faith
  editions:
    - shamela: 10660
      publisher: الرشد
      canonical: true
      reason: The fuller edition, with the sources of its hadiths traced.
    - shamela: 748
      editor: زغلول
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-bayhaqi
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 4
  aliases:
    full-title:
      - دلائل النبوة ومعرفة أحوال صاحب الشريعة
    english-gloss:
      - The Proofs of Prophethood
  editions:
    - shamela: 7478
  review:
    status: model-labelled

- id: al-asma-wa-al-sifat
  name:
    ar: الأسماء والصفات
    en: al-Asma wa al-Sifat
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Allah's Names and Attributes
  editions:
    - shamela: 9270
  review:
    status: model-labelled

- id: marifat-al-sunan-wa-al-athar
  name:
    ar: معرفة السنن والآثار
    en: Ma'rifat al-Sunan wa al-Athar
  genres:
    - hadith-collections
    - shafii-fiqh
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 2863
  review:
    status: model-labelled

- id: al-sunan-al-saghir-al-bayhaqi
  name:
    ar: السنن الصغير
    en: al-Sunan al-Saghir
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - السنن الصغرى للبيهقي
  editions:
    - shamela: 12415
  review:
    status: model-labelled

- id: al-itiqad-al-bayhaqi
  name:
    ar: الاعتقاد والهداية إلى سبيل الرشاد
    en: al-I'tiqad
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الاعتقاد
  editions:
    - shamela: 12997
  review:
    status: model-labelled

- id: manaqib-al-shafii-al-bayhaqi
  name:
    ar: مناقب الشافعي
    en: Manaqib al-Shafi'i
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 22797
  review:
    status: model-labelled

- id: al-madkhal-ila-al-sunan
  name:
    ar: المدخل إلى السنن الكبرى
    en: al-Madkhal ila al-Sunan al-Kubra
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - المدخل إلى علم السنن
  editions:
    - shamela: 39268
      editor: عوامة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 13061
      editor: الأعظمي
  review:
    status: model-labelled

- id: al-khilafiyyat-al-bayhaqi
  name:
    ar: الخلافيات
    en: al-Khilafiyyat
  genres:
    - shafii-fiqh
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 131336
  review:
    status: model-labelled

- id: al-zuhd-al-kabir
  name:
    ar: الزهد الكبير
    en: al-Zuhd al-Kabir
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 13025
  review:
    status: model-labelled

- id: al-daawat-al-kabir
  name:
    ar: الدعوات الكبير
    en: al-Da'awat al-Kabir
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8970
  review:
    status: model-labelled

- id: al-adab-al-bayhaqi
  name:
    ar: الآداب
    en: al-Adab
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8203
  review:
    status: model-labelled

- id: al-bath-wa-al-nushur
  name:
    ar: البعث والنشور
    en: al-Ba'th wa al-Nushur
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 147811
      editor: الشوامي
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 9292
      editor: حيدر
  review:
    status: model-labelled

- id: ahkam-al-quran-al-bayhaqi
  name:
    ar: أحكام القرآن للشافعي
    en: Ahkam al-Quran li-l-Shafi'i
  genres:
    - tafsir
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام القرآن
  editions:
    - shamela: 3328
      editor: عبد الغني عبد الخالق
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 92
      editor: الشوامي
  note: Al-Bayhaqi's compilation of al-Shafi'i's comments on the legal verses.
  review:
    status: model-labelled
