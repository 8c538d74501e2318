- id: ahadith-muntaqat-min-samaat-ibn-al-shaykha
  name:
    ar: أحاديث منتقاة من سماعات ابن الشيخة
    en: Ahadith Muntaqat min Sama'at Ibn al-Shaykha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29805
  ids:
    openiti: 0799IbnShaykha.Ahadith
  sources:
    - work: shamela
      at: "29805"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shiar-al-abrar
  name:
    ar: شعار الأبرار في الأدعية والأذكار
    en: Shi'ar al-Abrar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9382
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      volumes: 1
  ids:
    openiti: 0799IbnShaykha.ShicarAbrar
  sources:
    - work: openiti
      at: 0799IbnShaykha.ShicarAbrar
      for:
        - author
    - work: shamela
      at: "9382"
      for:
        - author
  review:
    status: model-labelled
