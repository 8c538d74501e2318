- id: mashyakhat-sharaf-al-din-al-yunini
  name:
    ar: مشيخة شرف الدين اليونيني
    en: Mashyakhat Sharaf al-Din al-Yunini
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26722
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
  ids:
    openiti: 0701SharafDinYunini.Mashyakha
  review:
    status: model-labelled
