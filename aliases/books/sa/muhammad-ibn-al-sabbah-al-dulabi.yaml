- id: al-sunan-muhammad-ibn-al-sabbah-al-dulabi
  name:
    ar: السنن لمحمد بن الصباح الدولابي
    en: al-Sunan li-Muhammad ibn al-Sabbah al-Dulabi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/89
      for:
        - name
        - author
    - work: hadiyya
      at: 2/11
      for:
        - name
        - author
  review:
    status: model-labelled
