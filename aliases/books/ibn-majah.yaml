- id: sunan-ibn-majah
  name:
    ar: سنن ابن ماجه
    en: Sunan Ibn Majah
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - ابن ماجه
  editions:
    - shamela: 1198
      editor: محمد فؤاد عبد الباقي
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 98138
      editor: شعيب الأرنؤوط
    - shamela: 1194
      editor: عصام موسى هادي
  review:
    status: model-labelled
