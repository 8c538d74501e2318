- id: mashyakhat-muhyi-al-din-al-yunini
  name:
    ar: مشيخة محيي الدين اليونيني
    en: Mashyakhat Muhyi al-Din al-Yunini
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26495
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
  ids:
    openiti: 0747MuhyiDinYunini.Mashyakha
  review:
    status: model-labelled
