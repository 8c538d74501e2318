- id: musnad-al-sarraj
  name:
    ar: مسند السراج
    en: Musnad al-Sarraj
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1383
  ids:
    openiti: 0313IbnIshaqSarraj.Musnad
  review:
    status: model-labelled

- id: hadith-al-sarraj
  name:
    ar: حديث السراج
    en: Hadith al-Sarraj
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 26668
  review:
    status: model-labelled

- id: al-baytuta-abu-al-abbas-al-sarraj
  name:
    ar: البيتوتة
    en: al-Baytuta
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8252
  review:
    status: model-labelled
