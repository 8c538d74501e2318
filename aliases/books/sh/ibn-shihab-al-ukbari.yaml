- id: risala-fi-usul-al-fiqh-ibn-shihab-al-ukbari
  name:
    ar: رسالة في أصول الفقه
    en: Risala fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  aliases:
    popular-name:
      - رسالة العكبري في أصول الفقه
  editions:
    - shamela: 147668
      editor: بدر بن ناصر بن مشرع السبيعي
      publisher: دار لطائف
      place: الكويت
      year: 1438/2017
      canonical: true
      reason: The largest of the rows.
    - shamela: 6311
      editor: موفق بن عبد الله بن عبد القادر
      publisher: المكتبة المكية
      place: مكة المكرمة
      year: 1413/1992
  ids:
    openiti: 0429IbnShihabCukburi.RisalaFiUsulFiqh
  sources:
    - work: openiti
      at: 0429IbnShihabCukburi.RisalaFiUsulFiqh
      for:
        - author
    - work: shamela
      at: "147668"
      for:
        - author
  review:
    status: model-labelled
