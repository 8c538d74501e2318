- id: al-ima-ila-zawaid-al-amali-wa-al-ajza
  name:
    ar: الإيماء إلى زوائد الأمالي والأجزاء
    en: al-Ima ila Zawa'id al-Amali wa-l-Ajza
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 36552
      publisher: مكتبة أضواء السلف
      year: 1428/2007
  review:
    status: model-labelled
