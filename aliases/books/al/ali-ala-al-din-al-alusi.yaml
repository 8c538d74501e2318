- id: al-durr-al-muntathir
  name:
    ar: الدر المنتثر في رجال القرن الثاني عشر والثالث عشر
    en: al-Durr al-Muntathir fi Rijal al-Qarn al-Thani Ashar wa-l-Thalith Ashar
    translit: al-Durr al-muntathir fī rijāl al-qarn al-thānī ʻashar wa-al-thālith ʻashar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 7/254
      for:
        - author
      says:
        name: الدر المنثور في رجال القرن الثاني عشر والثالث عشر
  review:
    status: model-labelled
