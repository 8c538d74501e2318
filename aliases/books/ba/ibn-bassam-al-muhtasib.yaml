- id: nihayat-al-rutba-fi-talab-al-hisba-ibn-bassam-al-muhtasib
  name:
    ar: نهاية الرتبة في طلب الحسبة
    en: Nihayat al-Rutba fi Talab al-Hisba
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 36097
      editor: محمد حسن محمد حسن إسماعيل وأحمد فريد المزيدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0626IbnBassamMuhtasib.NihayatRutba
  sources:
    - work: openiti
      at: 0626IbnBassamMuhtasib.NihayatRutba
      for:
        - author
    - work: shamela
      at: "36097"
      for:
        - name
        - author
  review:
    status: model-labelled
