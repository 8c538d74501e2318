- id: sunan-ibn-majah
  name:
    ar: سنن ابن ماجه
    en: Sunan Ibn Majah
    translit: Sunan Ibn Mājah
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - ابن ماجه
  translations:
    - language: tr
      title: Sünen-i İbn Mâce
  editions:
    - shamela: 1198
      editor: محمد فؤاد عبد الباقي
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 98138
      editor: شعيب الأرنؤوط
    - shamela: 1194
      editor: عصام موسى هادي
  ids:
    openiti: 0273IbnMaja.Sunan
  review:
    status: model-labelled
