- id: al-zuhd-al-muafa-ibn-imran-al-mawsili
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29289
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0185IbnCimranMawsili.Zuhd
  review:
    status: model-labelled
