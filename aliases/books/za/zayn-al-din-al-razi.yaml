- id: mukhtar-al-sihah
  name:
    ar: مختار الصحاح
    en: Mukhtar al-Sihah
    translit: Mukhtār al-Ṣiḥāḥ
  genres:
    - dictionaries
  prominence: 4
  aliases:
    english-gloss:
      - Selections from the Sihah
  editions:
    - shamela: 23193
  relations:
    abridgement-of:
      - al-sihah
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.MukhtarSihah
  sources:
    - work: kashf
      at: 2/1073
      for:
        - author
    - work: kahhala
      at: 9/112
      for:
        - name
        - author
    - work: fihrist
      at: work_701
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-muluk
  name:
    ar: تحفة الملوك
    en: Tuhfat al-Muluk
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 6173
      editor: عبد الله نذير أحمد
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1417/1997
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.TuhfatMuluk
  sources:
    - work: kashf
      at: 1/374
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-jalil-fi-asila-wa-ajwiba
  name:
    ar: أنموذج جليل في أسئلة وأجوبة عن غرائب آي التنزيل
    en: Unmudhaj Jalil fi As'ila wa-Ajwiba
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - مسائل الرازي وأجوبتها
  editions:
    - shamela: 8378
      editor: عبد الرحمن بن إبراهيم المطرودي
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1413
  ids:
    openiti: 0666IbnAbiBakrZaynDinRazi.AnmudhajJalil
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - author
  review:
    status: model-labelled

- id: al-amthal-wa-al-hikam-li-zayn-al-din-al-razi
  name:
    ar: الأمثال والحكم لزين الدين الرازي
    en: al-Amthal wa-l-Hikam li-Zayn al-Din al-Razi
    translit: al-Amthāl wa-al-ḥikam li-Zayn al-Dīn al-Rāzī
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: razi-muhammed-b-ebu-bekir
      for:
        - name
        - author
    - work: fihrist
      at: work_6720
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kunuz-al-baraa
  name:
    ar: كنوز البراعة
    en: Kunuz al-Bara'a
    translit: Kunūz al-barāʻah
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - maqamat-al-hariri
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
    - work: idah
      at: 2/389
      for:
        - name
        - author
    - work: kahhala
      at: 9/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-fasaha
  name:
    ar: روضة الفصاحة
    en: Rawdat al-Fasaha
    translit: Rawḍat al-faṣāḥah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: tdv
      at: razi-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-al-haqaiq-li-zayn-al-din-al-razi
  name:
    ar: حدائق الحقائق لزين الدين الرازي
    en: Hada'iq al-Haqa'iq li-Zayn al-Din al-Razi
    translit: Ḥadāʼiq al-ḥaqāʼiq li-Zayn al-Dīn al-Rāzī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/127
      for:
        - name
        - author
    - work: kahhala
      at: 9/112
      for:
        - name
        - author
  review:
    status: model-labelled
