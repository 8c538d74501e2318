- id: tafsir-sufyan-al-thawri
  name:
    ar: تفسير سفيان الثوري
    en: Tafsir Sufyan al-Thawri
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الثوري
  editions:
    - shamela: 2229
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0161SufyanThawri.Tafsir
  sources:
    - work: openiti
      at: 0161SufyanThawri.Tafsir
      for:
        - author
    - work: shamela
      at: "2229"
      for:
        - author
  review:
    status: model-labelled

- id: al-faraid-sufyan-al-thawri
  name:
    ar: الفرائض
    en: al-Fara'id
  genres:
    - inheritance
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26488
      editor: أبو عبد الله عبد العزيز بن عبد الله الهليل
      publisher: دار العاصمة
      place: الرياض
      year: 1410
  ids:
    openiti: 0161SufyanThawri.Faraid
  sources:
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/234
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "281"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-ahadith-sufyan-al-thawri
  name:
    ar: من أحاديث سفيان الثوري رواية السري بن يحيى
    en: Min Ahadith Sufyan al-Thawri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - أحاديث السري بن يحيى
  editions:
    - shamela: 29701
  disagreements:
    - about: name
      shamela: 29701
      catalog: من أحاديث سفيان الثوري - رواية السري بن يحيى - جوامع الكلم
      reason: The label adds the name of the program that the text was taken from.
  review:
    status: model-labelled

- id: min-hadith-sufyan-al-thawri
  name:
    ar: من حديث سفيان الثوري
    en: Min Hadith Sufyan al-Thawri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - من حديث الإمام سفيان بن سعيد الثوري
  editions:
    - shamela: 26548
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 2004 CE
  ids:
    openiti: 0161SufyanThawri.Hadith
  sources:
    - work: shamela
      at: "26548"
      for:
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-li-al-thawri
  name:
    ar: الجامع الكبير للثوري
    en: al-Jami al-Kabir li-l-Thawri
    translit: al-Jāmiʻ al-kabīr lil-Thawrī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/234
      for:
        - name
        - author
    - work: tdv
      at: sufyan-es-sevri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-li-al-thawri
  name:
    ar: الجامع الصغير للثوري
    en: al-Jami al-Saghir li-l-Thawri
    translit: al-Jāmiʻ al-ṣaghīr lil-Thawrī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/234
      for:
        - name
        - author
    - work: tdv
      at: sufyan-es-sevri
      for:
        - name
        - author
  review:
    status: model-labelled
