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
      publisher: دار إحياء الكتب العربية
      volumes: 2
      canonical: true
      reason: Abd al-Baqi's edition, whose hadith numbers are usually cited.
    - shamela: 98138
      editor: شعيب الأرنؤوط وعادل مرشد ومحمد كامل قره بللي وعبد اللطيف حرز الله
      publisher: دار الرسالة العالمية
      year: 1430/2009
      volumes: 5
    - shamela: 1194
      editor: عصام موسى هادي
      publisher: دار الصديق
      year: 1435/2014
  ids:
    openiti: 0273IbnMaja.Sunan
  sources:
    - work: kahhala
      at: 12/115
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-ibn-majah
  name:
    ar: تفسير القرآن لابن ماجه
    en: Tafsir al-Qur'an li-Ibn Majah
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 12/115
      for:
        - name
        - author
    - work: hadiyya
      at: 2/18
      for:
        - name
        - author
  review:
    status: model-labelled
