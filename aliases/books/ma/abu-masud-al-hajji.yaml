- id: wafayat-jamaa-min-al-muhaddithin
  name:
    ar: وفيات جماعة من المحدثين
    en: Wafayat Jama'a min al-Muhaddithin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26437
      editor: الشريف حاتم بن عارف العوني
      publisher: دار الهجرة
      year: 1415/1994
  ids:
    openiti: 0566AbuMascudHajji.WafayatJamacatMinMuhaddithin
  sources:
    - work: openiti
      at: 0566AbuMascudHajji.WafayatJamacatMinMuhaddithin
      for:
        - author
    - work: shamela
      at: "26437"
      for:
        - author
  review:
    status: model-labelled
