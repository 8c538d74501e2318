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
      publisher: دار المسلم
      year: 1425/2004
      canonical: true
      reason: A widely cited edition.
    - shamela: 151100
      editor: أبو عبد الأعلى
      publisher: دار الآثار
      place: القاهرة
      year: 1425/2004
  ids:
    openiti: 0319IbnMundhirNaysaburi.Ijmac
  sources:
    - work: shamela
      at: "12445"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awsat-ibn-al-mundhir
  name:
    ar: الأوسط في السنن والإجماع والاختلاف
    en: al-Awsat fi al-Sunan wa-l-Ijma wa-l-Ikhtilaf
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
      editor: أبو حماد صغير أحمد بن محمد حنيف
      publisher: دار طيبة
      place: الرياض
      year: 1405/1985
    - shamela: 1568
      publisher: دار الفلاح
      place: الفيوم
      year: 1431/2010
      volumes: 15
      canonical: true
      reason: It prints more of the surviving volumes than the earlier edition.
  ids:
    openiti: 0319IbnMundhirNaysaburi.AwsatFiSunan
  sources:
    - work: kashf
      at: 1/201
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: zirikli
      at: ابن المنذر
      for:
        - name
        - author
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
      place: رأس الخيمة
      year: 1425/2004
      volumes: 10
  ids:
    openiti: 0319IbnMundhirNaysaburi.IshrafCalaMadhahib
  sources:
    - work: kashf
      at: 1/103
      for:
        - author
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
      year: 1408
      volumes: 2
  ids:
    openiti: 0319IbnMundhirNaysaburi.Iqnac
  sources:
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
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
      editor: سعد بن محمد السعد
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1423/2002
      volumes: 2
  sources:
    - work: kashf
      at: 1/440
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - author
    - work: kahhala
      at: 8/220
      for:
        - author
    - work: zirikli
      at: ابن المنذر
      for:
        - author
  review:
    status: model-labelled

- id: al-mabsut-fi-al-fiqh-ibn-al-mundhir
  name:
    ar: المبسوط في الفقه لابن المنذر
    en: al-Mabsut fi al-Fiqh li-Ibn al-Mundhir
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/220
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
  review:
    status: model-labelled
