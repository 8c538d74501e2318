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
      publisher: مطبعة لجنة التأليف والترجمة والنشر
  ids:
    openiti: 0590IbnNasrJalalDinShayzari.NihayatRutba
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
  ids:
    openiti: 0590IbnNasrJalalDinShayzari.ManhajMasluk
  review:
    status: model-labelled
