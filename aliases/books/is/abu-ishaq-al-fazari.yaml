- id: al-siyar-abu-ishaq-al-fazari
  name:
    ar: السير
    en: al-Siyar
  genres:
    - sira
    - fiqh-topics
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 29344
      editor: فاروق حمادة
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1987 CE
  ids:
    openiti: 0188IbnMuhammadFazari.Siyar
  sources:
    - work: shamela
      at: "29344"
      for:
        - name
        - author
  review:
    status: model-labelled
