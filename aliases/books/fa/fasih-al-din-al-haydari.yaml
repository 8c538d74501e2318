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
      year: 1428/2007
  ids:
    openiti: 1299IbnSibghatAllahFasihDinHaydari.NukatShanica
  sources:
    - work: openiti
      at: 1299IbnSibghatAllahFasihDinHaydari.NukatShanica
      for:
        - author
    - work: shamela
      at: "36081"
      for:
        - name
        - author
  review:
    status: model-labelled
