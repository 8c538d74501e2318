- id: tahdhib-al-riyasa-wa-tartib-al-siyasa
  name:
    ar: تهذيب الرياسة وترتيب السياسة
    en: Tahdhib al-Riyasa wa-Tartib al-Siyasa
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7240
      editor: إبراهيم يوسف مصطفى عجو
      publisher: مكتبة المنار
      place: الزرقاء
  ids:
    openiti: 0630IbnCaliShaficiQalci.TahdhibRiyasa
  sources:
    - work: openiti
      at: 0630IbnCaliShaficiQalci.TahdhibRiyasa
      for:
        - author
    - work: shamela
      at: "7240"
      for:
        - name
        - author
  review:
    status: model-labelled
