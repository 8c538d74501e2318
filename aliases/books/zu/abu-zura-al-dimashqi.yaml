- id: tarikh-abi-zura-al-dimashqi
  name:
    ar: تاريخ أبي زرعة الدمشقي
    en: Tarikh Abi Zur'a al-Dimashqi
  genres:
    - history
    - biography
  prominence: 2
  editions:
    - shamela: 30741
      publisher: مجمع اللغة العربية
  ids:
    openiti: 0281AbuZurcaDimashqi.Tarikh
  review:
    status: model-labelled

- id: al-fawaid-al-muallala
  name:
    ar: الفوائد المعللة
    en: al-Fawa'id al-Mu'allala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10627
  ids:
    openiti: 0281AbuZurcaDimashqi.FawaidMucallala
  review:
    status: model-labelled
