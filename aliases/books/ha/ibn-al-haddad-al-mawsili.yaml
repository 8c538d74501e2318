- id: al-jawhar-al-nafis-fi-siyasat-al-rais
  name:
    ar: الجوهر النفيس في سياسة الرئيس
    en: al-Jawhar al-Nafis fi Siyasat al-Ra'is
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 9681
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1996 CE
  ids:
    openiti: 0673IbnMansurIbnHaddad.JawharNafis
  sources:
    - work: openiti
      at: 0673IbnMansurIbnHaddad.JawharNafis
      for:
        - author
    - work: shamela
      at: "9681"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-budur-al-tammat-fi-badi-al-maqamat
  name:
    ar: البدور التامات في بديع المقامات
    en: al-Budur al-Tammat fi Badi al-Maqamat
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/51
      for:
        - name
        - author
    - work: kashf
      at: 1/231
      for:
        - name
        - author
  review:
    status: model-labelled
