- id: al-nukat-al-shania
  name:
    ar: النكت الشنيعة في بيان الخلاف بين الله تعالى والشيعة
    en: al-Nukat al-Shani'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36081
      editor: عبد العزيز بن صالح المحمود الشافعي
      publisher: مكتبة الإمام البخاري
  ids:
    openiti: 1299IbnSibghatAllahFasihDinHaydari.NukatShanica
  review:
    status: model-labelled
