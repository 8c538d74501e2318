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
      year: 1423/2002
  ids:
    openiti: 0747MuhyiDinYunini.Mashyakha
  sources:
    - work: openiti
      at: 0747MuhyiDinYunini.Mashyakha
      for:
        - author
    - work: shamela
      at: "26495"
      for:
        - name
        - author
  review:
    status: model-labelled
