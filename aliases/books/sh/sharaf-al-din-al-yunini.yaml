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
      year: 1423/2002
  ids:
    openiti: 0701SharafDinYunini.Mashyakha
  sources:
    - work: openiti
      at: 0701SharafDinYunini.Mashyakha
      for:
        - author
    - work: shamela
      at: "26722"
      for:
        - name
        - author
  review:
    status: model-labelled
