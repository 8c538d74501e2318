- id: ajaib-al-maqdur
  name:
    ar: عجائب المقدور في أخبار تيمور
    en: Aja'ib al-Maqdur
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عجائب المقدور
    full-title:
      - عجائب المقدور في نوائب تيمور
    english-title:
      - Tamerlane, or Timur the Great Amir
  editions:
    - shamela: 12417
      year: 1817 CE
  ids:
    openiti: 0854IbnCarabshah.CajaibMaqdur
  sources:
    - work: kashf
      at: 2/1128
      for:
        - author
    - work: hadiyya
      at: 1/130
      for:
        - author
    - work: kahhala
      at: 2/122
      for:
        - author
    - work: zirikli
      at: ابن عربشاه
      for:
        - name
        - author
    - work: fihrist
      at: work_452
      for:
        - author
  review:
    status: model-labelled

- id: fakihat-al-khulafa
  name:
    ar: فاكهة الخلفاء ومفاكهة الظرفاء
    en: Fakihat al-Khulafa
  genres:
    - literature
    - governance
  prominence: 2
  aliases:
    english-gloss:
      - The Fruit of the Caliphs
  editions:
    - shamela: 12726
      editor: أيمن عبد الجابر البحيري
      publisher: دار الآفاق العربية
      year: 1421/2001
  ids:
    openiti: 0854IbnCarabshah.FakihatKhulafa
  sources:
    - work: kashf
      at: 2/1216
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: zirikli
      at: ابن عربشاه
      for:
        - name
        - author
    - work: fihrist
      at: work_931
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-farid-fi-ilm-al-tawhid
  name:
    ar: العقد الفريد في علم التوحيد
    en: al-Iqd al-Farid fi Ilm al-Tawhid
    translit: al-ʻIqd al-farīd fī ʻilm al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1152
      for:
        - name
        - author
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: tdv
      at: ibn-arabsah-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jalwat-al-amdah-al-jamaliyya
  name:
    ar: جلوة الأمداح الجمالية في حلتي العروض والعربية
    en: Jalwat al-Amdah al-Jamaliyya fi Hullatay al-Arud wa-l-Arabiyya
    translit: Jalwat al-amdāḥ al-Jamālīyah fī ḥullatay al-ʻarūḍ wa-al-ʻArabīyah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: tdv
      at: ibn-arabsah-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marzuban-namah-li-ibn-arabshah
  name:
    ar: مرزبان نامه لابن عربشاه
    en: Marzuban Namah li-Ibn Arabshah
  role: translator
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 0854IbnCarabshah.MarzubanNamah
  sources:
    - work: openiti
      at: 0854IbnCarabshah.MarzubanNamah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talif-al-tahir
  name:
    ar: التأليف الطاهر
    en: al-Ta'lif al-Tahir
    translit: al-Taʼlīf al-ṭāhir
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0854IbnCarabshah.TalifTahir
  sources:
    - work: openiti
      at: 0854IbnCarabshah.TalifTahir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarjuman-al-mutarjam
  name:
    ar: الترجمان المترجم بمنتهى الأرب في لغة الترك والعجم والعرب
    en: al-Tarjuman al-Mutarjam bi-Muntaha al-Arab fi Lughat al-Turk wa-l-Ajam wa-l-Arab
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 1/397
      for:
        - name
        - author
    - work: tdv
      at: ibn-arabsah-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khitab-al-ihab-al-naqib-wa-jawab-al-shihab-al-thaqib
  name:
    ar: خطاب الإهاب الناقب وجواب الشهاب الثاقب
    en: Khitab al-Ihab al-Naqib wa-Jawab al-Shihab al-Thaqib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 1/714
      for:
        - name
        - author
    - work: tdv
      at: ibn-arabsah-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurrat-al-siyar-fi-duwal-al-turk-wa-l-tatar
  name:
    ar: غرة السير في دول الترك والتتر
    en: Ghurrat al-Siyar fi Duwal al-Turk wa-l-Tatar
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/130
      for:
        - name
        - author
    - work: kashf
      at: 2/1198
      for:
        - name
        - author
  review:
    status: model-labelled
