- id: al-ahkam-al-wusta
  name:
    ar: الأحكام الوسطى
    en: al-Ahkam al-Wusta
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 17903
  ids:
    openiti: 0581IbnKharratIshbili.AhkamWusta
  review:
    status: model-labelled

- id: al-ahkam-al-kubra-al-ishbili
  name:
    ar: الأحكام الكبرى
    en: al-Ahkam al-Kubra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 4289
      editor: أبو عبد الله حسين بن عكاشة
      publisher: مكتبة الرشد
  review:
    status: model-labelled

- id: al-jam-bayn-al-sahihayn-al-ishbili
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 20638
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0581IbnKharratIshbili.JamcBaynSahihayn
  review:
    status: model-labelled

- id: al-ahkam-al-sughra
  name:
    ar: الأحكام الصغرى
    en: al-Ahkam al-Sughra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 17729
  ids:
    openiti: 0581IbnKharratIshbili.AhkamSughra
  review:
    status: model-labelled

- id: al-aqiba-fi-dhikr-al-mawt
  name:
    ar: العاقبة في ذكر الموت
    en: al-Aqiba fi Dhikr al-Mawt
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6862
      editor: خضر محمد خضر
  ids:
    openiti: 0581IbnKharratIshbili.CaqibaFiDhikrMawt
  review:
    status: model-labelled
