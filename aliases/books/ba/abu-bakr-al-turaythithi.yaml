- id: ahadith-musalsalat
  name:
    ar: أحاديث مسلسلات
    en: Ahadith Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29777
  sources:
    - work: shamela
      at: "29777"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-dabb-abu-bakr-al-turaythithi
  name:
    ar: حديث الضب
    en: Hadith al-Dabb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11441
  ids:
    openiti: 0497IbnIbnZahraTuraythithi.Hadith
  sources:
    - work: shamela
      at: "11441"
      for:
        - name
        - author
  review:
    status: model-labelled
