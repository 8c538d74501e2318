- id: buhuth-wa-maqalat-fi-al-lugha-wa-al-adab
  name:
    ar: بحوث ومقالات في اللغة والأدب وتقويم النصوص
    en: Buhuth wa-Maqalat fi al-Lugha wa-l-Adab
  genres:
    - literature
  prominence: 1
  aliases:
    popular-name:
      - مقالات محمد أجمل الإصلاحي
  editions:
    - shamela: 18270
  review:
    status: model-labelled

- id: kitab-jumal-al-gharaib-li-al-naysaburi-wa-ahammiyyatuhu
  name:
    ar: كتاب جمل الغرائب للنيسابوري وأهميته في علم غريب الحديث
    en: Kitab Jumal al-Ghara'ib li-l-Naysaburi wa-Ahammiyyatuhu
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 11339
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      volumes: 1
  review:
    status: model-labelled
