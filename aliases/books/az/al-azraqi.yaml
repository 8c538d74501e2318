- id: akhbar-makka-al-azraqi
  name:
    ar: أخبار مكة
    en: Akhbar Makka
    translit: Akhbār Makkah
  genres:
    - history
    - geography
  prominence: 3
  aliases:
    full-title:
      - أخبار مكة وما جاء فيها من الآثار
    popular-name:
      - تاريخ مكة
    english-gloss:
      - The Chronicles of Mecca
      - Reports of Mecca
  editions:
    - shamela: 9621
      editor: رشدي الصالح ملحس
      publisher: دار الأندلس
      place: بيروت
      year: 1403/1983
      volumes: 2
      canonical: true
      reason: Malhas's edition, whose pages are usually cited.
    - shamela: 30062
      editor: علي عمر
  ids:
    openiti: 0249Azraqi.AkhbarMakka
  sources:
    - work: hadiyya
      at: 2/11
      for:
        - author
  review:
    status: model-labelled
