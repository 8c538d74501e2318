- id: fawaid-tammam
  name:
    ar: فوائد تمام
    en: Fawa'id Tammam
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13147
      editor: حمدي عبد المجيد السلفي
      publisher: مكتبة الرشد
  ids:
    openiti: 0414AbuQasimRazi.Fawaid
  review:
    status: model-labelled

- id: islam-zayd-ibn-haritha
  name:
    ar: إسلام زيد بن حارثة وغيره من أحاديث الشيوخ
    en: Islam Zayd ibn Haritha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9368
      editor: محمد صباح منصور
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0414AbuQasimRazi.IslamZaydIbnHaritha
  review:
    status: model-labelled

- id: musnad-al-muqillin-min-al-umara-wa-al-salatin
  name:
    ar: مسند المقلين من الأمراء والسلاطين
    en: Musnad al-Muqillin min al-Umara wa-l-Salatin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13164
  ids:
    openiti: 0414AbuQasimRazi.MusnadMuqallin
  review:
    status: model-labelled
