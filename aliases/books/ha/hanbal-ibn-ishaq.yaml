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
  ids:
    openiti: 0273HanbalIbnIshaqShaybani.Fitan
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
  ids:
    openiti: 0273HanbalIbnIshaqShaybani.JuzHanbal
  review:
    status: model-labelled
