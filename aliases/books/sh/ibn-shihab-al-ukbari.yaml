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
      editor: السبيعي
      canonical: true
      reason: The largest of the rows.
    - shamela: 6311
      publisher: المكتبة المكية
  ids:
    openiti: 0429IbnShihabCukburi.RisalaFiUsulFiqh
  review:
    status: model-labelled
