- id: al-fawaid-al-hisan
  name:
    ar: الفوائد الحسان
    en: al-Fawa'id al-Hisan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - الفوائد الحسان عن الشيوخ الثقات
    popular-name:
      - مشيخة أبي بكر ابن النقور
  editions:
    - shamela: 26665
      editor: مسعد عبد الحميد محمد السعدني
      publisher: مكتبة أضواء السلف
      year: 1418/1997
  ids:
    openiti: 0565IbnMuhammadAbuBakrBaghdadi.Mashyakha
  sources:
    - work: shamela
      at: "26665"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khumasiyyat-ibn-al-naqqur
  name:
    ar: خماسيات ابن النقور
    en: Khumasiyyat Ibn al-Naqqur
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29932
  ids:
    openiti: 0565IbnMuhammadAbuBakrBaghdadi.Khumasiyyat
  sources:
    - work: openiti
      at: 0565IbnMuhammadAbuBakrBaghdadi.Khumasiyyat
      for:
        - author
    - work: shamela
      at: "29932"
      for:
        - name
        - author
  review:
    status: model-labelled
