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
  ids:
    openiti: 0188IbnMuhammadFazari.Siyar
  review:
    status: model-labelled
