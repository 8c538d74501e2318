- id: musannaf-abd-al-razzaq
  name:
    ar: مصنف عبد الرزاق
    en: Musannaf Abd al-Razzaq
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المصنف
  editions:
    - shamela: 13174
      editor: حبيب الرحمن الأعظمي
      canonical: true
      reason: Al-A'zami's edition, whose numbers are usually cited.
    - shamela: 84
      publisher: دار التأصيل
  review:
    status: model-labelled

- id: tafsir-abd-al-razzaq
  name:
    ar: تفسير عبد الرزاق
    en: Tafsir Abd al-Razzaq
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 21791
  review:
    status: model-labelled
