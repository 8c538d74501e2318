- id: al-ijma-ibn-al-mundhir
  name:
    ar: الإجماع
    en: al-Ijma
    translit: al-Ijmāʻ
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Consensus
  editions:
    - shamela: 12445
      editor: فؤاد عبد المنعم أحمد
      publisher: المسلم
      canonical: true
      reason: A widely cited edition.
    - shamela: 151100
      editor: أبو عبد الأعلى
  ids:
    openiti: 0319IbnMundhirNaysaburi.Ijmac
  review:
    status: model-labelled

- id: al-awsat-ibn-al-mundhir
  name:
    ar: الأوسط في السنن والإجماع والاختلاف
    en: al-Awsat fi al-Sunan wa al-Ijma wa al-Ikhtilaf
    translit: al-Awsaṭ fī al-sunan wa-al-ijmāʻ wa-al-ikhtilāf
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الأوسط
    full-title:
      - الأوسط من السنن والإجماع والاختلاف
  editions:
    - shamela: 21113
      editor: حنيف
      publisher: دار طيبة
    - shamela: 1568
      publisher: الفلاح
      canonical: true
      reason: It prints more of the surviving volumes than the earlier edition.
  ids:
    openiti: 0319IbnMundhirNaysaburi.AwsatFiSunan
  review:
    status: model-labelled

- id: al-ishraf-ibn-al-mundhir
  name:
    ar: الإشراف على مذاهب العلماء
    en: al-Ishraf ala Madhahib al-Ulama
    translit: al-Ishrāf ʻalá madhāhib al-ʻulamāʼ
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإشراف
  editions:
    - shamela: 119492
      editor: صغير أحمد الأنصاري أبو حماد
      publisher: مكتبة مكة الثقافية
  ids:
    openiti: 0319IbnMundhirNaysaburi.IshrafCalaMadhahib
  review:
    status: model-labelled

- id: al-iqna-ibn-al-mundhir
  name:
    ar: الإقناع
    en: al-Iqna
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 12843
      editor: عبد الله بن عبد العزيز الجبرين
  ids:
    openiti: 0319IbnMundhirNaysaburi.Iqnac
  review:
    status: model-labelled

- id: tafsir-ibn-al-mundhir
  name:
    ar: تفسير ابن المنذر
    en: Tafsir Ibn al-Mundhir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 22549
  review:
    status: model-labelled
