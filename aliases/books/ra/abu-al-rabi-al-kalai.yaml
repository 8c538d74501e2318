- id: al-iktifa-al-kalai
  name:
    ar: الاكتفا بما تضمنه من مغازي رسول الله والثلاثة الخلفا
    en: al-Iktifa
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - الاكتفاء
  editions:
    - shamela: 9770
  ids:
    openiti: 0634AbuRabicHimyari.Iktifa
  review:
    status: model-labelled

- id: al-musalsalat-min-al-ahadith-wa-al-athar
  name:
    ar: المسلسلات من الأحاديث والآثار
    en: al-Musalsalat min al-Ahadith wa-l-Athar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30665
  ids:
    openiti: 0634AbuRabicHimyari.Musalsalat
  review:
    status: model-labelled
