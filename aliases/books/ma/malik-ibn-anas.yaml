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
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1406/1985
      volumes: 1
      canonical: true
      reason: Yahya's recension is the standard one, and Abd al-Baqi's numbering of it is usually cited.
    - shamela: 28107
      recension:
        ar: يحيى الليثي
        en: Yahya al-Laythi
      editor: محمد مصطفى الأعظمي
      publisher: مؤسسة زايد بن سلطان آل نهيان للأعمال الخيرية والإنسانية
      place: أبو ظبي
      year: 1425/2004
      volumes: 8
    - shamela: 8140
      recension:
        ar: أبي مصعب الزهري
        en: Abu Mus'ab al-Zuhri
      editor: بشار عواد معروف ومحمود محمد خليل
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1412/1991
      volumes: 2
    - shamela: 16050
      recension:
        ar: محمد بن الحسن الشيباني
        en: Muhammad ibn al-Hasan al-Shaybani
      editor: عبد الوهاب عبد اللطيف
      publisher: المكتبة العلمية
  ids:
    openiti: 0179MalikIbnAnas.Muwatta
  sources:
    - work: kashf
      at: 2/1908
      for:
        - name
        - author
    - work: kahhala
      at: 8/168
      for:
        - name
        - author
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
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1373/1954
  sources:
    - work: hadiyya
      at: 2/1
      for:
        - author
  review:
    status: model-labelled
