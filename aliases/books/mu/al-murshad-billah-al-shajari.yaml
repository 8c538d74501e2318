- id: al-amali-al-khamisiyya
  name:
    ar: الأمالي الخميسية
    en: al-Amali al-Khamisiyya
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - ترتيب الأمالي الخميسية
  editions:
    - shamela: 9392
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2001
      volumes: 2
  ids:
    openiti: 0499MurshidYahyaIbnShajari.Amali
  review:
    status: model-labelled
