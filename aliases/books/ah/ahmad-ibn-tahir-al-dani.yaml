- id: al-ima-ila-atraf-ahadith-kitab-al-muwatta
  name:
    ar: الإيماء إلى أطراف أحاديث كتاب الموطأ
    en: al-Ima ila Atraf Ahadith Kitab al-Muwatta
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 127660
      publisher: مكتبة المعارف
      place: الرياض
      year: 1424/2003
      volumes: 5
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0532IbnCabadaDani.Ima
  sources:
    - work: shamela
      at: "127660"
      for:
        - name
        - author
  review:
    status: model-labelled
