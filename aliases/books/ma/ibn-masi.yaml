- id: fawaid-ibn-masi
  name:
    ar: فوائد ابن ماسي
    en: Fawa'id Ibn Masi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13142
      editor: مسعد عبد الحميد محمد السعدني
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0369IbnMasiBaghdadi.Fawaid
  sources:
    - work: shamela
      at: "13142"
      for:
        - name
        - author
  review:
    status: model-labelled
