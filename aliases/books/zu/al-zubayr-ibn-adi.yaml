- id: nuskhat-al-zubayr-ibn-adi
  name:
    ar: نسخة الزبير بن عدي
    en: Nuskhat al-Zubayr ibn Adi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29699
  ids:
    openiti: 0131ZubayrHamdani.NuskhatZubayr
  sources:
    - work: openiti
      at: 0131ZubayrHamdani.NuskhatZubayr
      for:
        - author
    - work: shamela
      at: "29699"
      for:
        - name
        - author
  review:
    status: model-labelled
