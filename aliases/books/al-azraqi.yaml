- id: akhbar-makka-al-azraqi
  name:
    ar: أخبار مكة
    en: Akhbar Makka
  genres:
    - history
    - geography
  prominence: 3
  aliases:
    full-title:
      - أخبار مكة وما جاء فيها من الآثار
    popular-name:
      - تاريخ مكة
  editions:
    - shamela: 9621
      editor: رشدي الصالح ملحس
      canonical: true
      reason: Malhas's edition, whose pages are usually cited.
    - shamela: 30062
      editor: علي عمر
  review:
    status: model-labelled
