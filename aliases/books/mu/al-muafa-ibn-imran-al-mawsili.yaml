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
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0185IbnCimranMawsili.Zuhd
  sources:
    - work: shamela
      at: "29289"
      for:
        - name
        - author
  review:
    status: model-labelled
