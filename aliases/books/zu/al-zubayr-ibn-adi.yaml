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
  review:
    status: model-labelled
