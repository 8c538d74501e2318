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
  ids:
    openiti: 0566AbuMascudHajji.WafayatJamacatMinMuhaddithin
  review:
    status: model-labelled
