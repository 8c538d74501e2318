- id: al-muwatta
  name:
    ar: الموطأ
    en: al-Muwatta
  genres:
    - hadith-collections
    - maliki-fiqh
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - موطأ مالك
      - موطأ الإمام مالك
    english-gloss:
      - The Well-Trodden Path
  editions:
    - shamela: 1699
      recension:
        ar: يحيى الليثي
        en: Yahya al-Laythi
      editor: محمد فؤاد عبد الباقي
      canonical: true
      reason: Yahya's recension is the standard one, and Abd al-Baqi's numbering of it is usually cited.
    - shamela: 28107
      recension:
        ar: يحيى الليثي
        en: Yahya al-Laythi
      editor: محمد مصطفى الأعظمي
    - shamela: 8140
      recension:
        ar: أبي مصعب الزهري
        en: Abu Mus'ab al-Zuhri
    - shamela: 16050
      recension:
        ar: محمد بن الحسن الشيباني
        en: Muhammad ibn al-Hasan al-Shaybani
  review:
    status: model-labelled
