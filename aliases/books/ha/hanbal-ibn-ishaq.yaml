- id: al-fitan-hanbal-ibn-ishaq
  name:
    ar: الفتن
    en: al-Fitan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13046
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1419/1998
  ids:
    openiti: 0273HanbalIbnIshaqShaybani.Fitan
  sources:
    - work: hadiyya
      at: 1/338
      for:
        - name
        - author
    - work: kahhala
      at: 4/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-hanbal-ibn-ishaq
  name:
    ar: جزء حنبل بن إسحاق
    en: Juz Hanbal ibn Ishaq
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - التاسع من فوائد ابن السماك
  editions:
    - shamela: 13104
      editor: هشام بن محمد
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0273HanbalIbnIshaqShaybani.JuzHanbal
  sources:
    - work: openiti
      at: 0273HanbalIbnIshaqShaybani.JuzHanbal
      for:
        - author
    - work: shamela
      at: "13104"
      for:
        - author
  review:
    status: model-labelled

- id: mihnat-al-imam-ahmad-li-hanbal-ibn-ishaq
  name:
    ar: محنة الإمام أحمد بن حنبل
    en: Mihnat al-Imam Ahmad ibn Hanbal
    translit: Miḥnat al-Imām Aḥmad ibn Ḥanbal
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 4/86
      for:
        - author
    - work: zirikli
      at: حنبل بن إسحاق
      for:
        - name
        - author
  review:
    status: model-labelled
