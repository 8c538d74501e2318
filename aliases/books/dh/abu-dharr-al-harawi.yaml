- id: juz-fihi-ahadith-min-masmuat-abi-dharr-al-harawi
  name:
    ar: جزء فيه أحاديث من مسموعات أبي ذر الهروي
    en: Juz fihi Ahadith min Masmu'at Abi Dharr al-Harawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9855
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0434IbnAhmadHarawi.Masmucat
  sources:
    - work: openiti
      at: 0434IbnAhmadHarawi.Masmucat
      for:
        - author
    - work: shamela
      at: "9855"
      for:
        - author
  review:
    status: model-labelled

- id: fawaid-abi-dharr-al-harawi
  name:
    ar: فوائد أبي ذر الهروي
    en: Fawa'id Abi Dharr al-Harawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13143
      editor: أبو الحسن سمير بن حسين ولد سعدي القرشي الهاشمي الحسني
      publisher: مكتبة الرشد
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0434IbnAhmadHarawi.Fawaid
  sources:
    - work: shamela
      at: "13143"
      for:
        - author
  review:
    status: model-labelled

- id: al-mustadrak-ala-al-sahihayn-li-abi-dharr-al-harawi
  name:
    ar: المستدرك على الصحيحين لأبي ذر الهروي
    en: al-Mustadrak ala al-Sahihayn li-Abi Dharr al-Harawi
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: tdv
      at: ebu-zer-el-herevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunna-wa-al-sifat
  name:
    ar: السنة والصفات
    en: al-Sunna wa-l-Sifat
    translit: al-Sunnah wa-al-ṣifāt
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: tdv
      at: ebu-zer-el-herevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-abu-dharr-al-harawi
  name:
    ar: فضائل القرآن لأبي ذر الهروي
    en: Fada'il al-Qur'an li-Abi Dharr al-Harawi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-abu-dharr-al-harawi
  name:
    ar: دلائل النبوة لأبي ذر الهروي
    en: Dala'il al-Nubuwwa li-Abi Dharr al-Harawi
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled
