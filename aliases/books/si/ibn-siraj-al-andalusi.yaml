- id: fatawa-qadi-al-jamaa-ibn-siraj
  name:
    ar: فتاوى قاضي الجماعة ابن سراج الأندلسي
    en: Fatawa Qadi al-Jama'a Ibn Siraj
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 95578
      editor: محمد أبو الأجفان
      publisher: دار ابن حزم
      year: 1427/2006
  ids:
    openiti: 0848IbnSarrajAndalusi.Fatawa
  sources:
    - work: shamela
      at: "95578"
      for:
        - name
        - author
  review:
    status: model-labelled
