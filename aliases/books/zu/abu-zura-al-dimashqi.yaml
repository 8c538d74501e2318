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
      editor: شكر الله بن نعمة الله القوجاني
      publisher: مجمع اللغة العربية
      place: دمشق
      volumes: 2
  ids:
    openiti: 0281AbuZurcaDimashqi.Tarikh
  sources:
    - work: kahhala
      at: 5/163
      for:
        - author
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
      editor: رجب بن عبد المقصود
      year: 1423/2003
  ids:
    openiti: 0281AbuZurcaDimashqi.FawaidMucallala
  sources:
    - work: openiti
      at: 0281AbuZurcaDimashqi.FawaidMucallala
      for:
        - author
    - work: shamela
      at: "10627"
      for:
        - name
        - author
  review:
    status: model-labelled
