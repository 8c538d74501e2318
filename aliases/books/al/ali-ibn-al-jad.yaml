- id: musnad-ibn-al-jad
  name:
    ar: مسند ابن الجعد
    en: Musnad Ibn al-Ja'd
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الجعديات
  editions:
    - shamela: 4407
      editor: عامر أحمد حيدر
      publisher: مؤسسة نادر
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0230CaliIbnJacd.Musnad
  sources:
    - work: openiti
      at: 0230CaliIbnJacd.Musnad
      for:
        - author
    - work: shamela
      at: "4407"
      for:
        - name
        - author
  review:
    status: model-labelled
