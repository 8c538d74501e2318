- id: nihayat-al-rutba-al-shayzari
  name:
    ar: نهاية الرتبة في طلب الحسبة
    en: Nihayat al-Rutba fi Talab al-Hisba
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - نهاية الرتبة
    english-title:
      - The Book of the Islamic Market Inspector
  editions:
    - shamela: 21584
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      year: 1365/1946
  ids:
    openiti: 0590IbnNasrJalalDinShayzari.NihayatRutba
  sources:
    - work: kashf
      at: 2/1987
      for:
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-masluk-fi-siyasat-al-muluk
  name:
    ar: المنهج المسلوك في سياسة الملوك
    en: al-Manhaj al-Masluk fi Siyasat al-Muluk
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 7235
      editor: علي عبد الله الموسى
      publisher: مكتبة المنار
      place: الزرقاء
  ids:
    openiti: 0590IbnNasrJalalDinShayzari.ManhajMasluk
  sources:
    - work: hadiyya
      at: 1/528
      for:
        - author
    - work: kahhala
      at: 5/197
      for:
        - author
  review:
    status: model-labelled
