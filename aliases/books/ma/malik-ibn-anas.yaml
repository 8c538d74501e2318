- id: al-muwatta
  name:
    ar: الموطأ
    en: al-Muwatta
    translit: al-Muwaṭṭaʼ
  genres:
    - hadith-collections
    - maliki-fiqh
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - موطأ مالك
      - موطأ الإمام مالك
    english-title:
      - "Al-Muwatta of Imam Malik ibn Anas: The First Formulation of Islamic Law"
    english-gloss:
      - The Well-Trodden Path
      - The Approved
      - The Smoothed Path
  translations:
    - language: ur
      title: موطا امام مالک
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
  ids:
    openiti: 0179MalikIbnAnas.Muwatta
  review:
    status: model-labelled

- id: risalat-al-imam-malik-fi-al-sunan-wa-al-mawaiz
  name:
    ar: رسالة الإمام مالك في السنن والمواعظ والآداب
    en: Risalat al-Imam Malik fi al-Sunan wa-l-Mawa'iz
  attribution: disputed
  attribution_note: Several early Maliki scholars denied that Malik wrote it.
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - رسالة مالك إلى هارون الرشيد
  editions:
    - shamela: 30126
  review:
    status: model-labelled
