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
      publisher: أضواء السلف
  ids:
    openiti: 0565IbnMuhammadAbuBakrBaghdadi.Mashyakha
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
  review:
    status: model-labelled
