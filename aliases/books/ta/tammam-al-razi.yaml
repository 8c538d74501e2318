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
      place: الرياض
      year: 1412
      volumes: 2
  ids:
    openiti: 0414AbuQasimRazi.Fawaid
  sources:
    - work: kashf
      at: 2/1296
      for:
        - name
        - author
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
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0414AbuQasimRazi.IslamZaydIbnHaritha
  sources:
    - work: openiti
      at: 0414AbuQasimRazi.IslamZaydIbnHaritha
      for:
        - author
    - work: shamela
      at: "9368"
      for:
        - name
        - author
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
      editor: مجدي فتحي السيد
      publisher: دار الصحابة
      year: 1989 CE
  ids:
    openiti: 0414AbuQasimRazi.MusnadMuqallin
  sources:
    - work: openiti
      at: 0414AbuQasimRazi.MusnadMuqallin
      for:
        - author
    - work: shamela
      at: "13164"
      for:
        - name
        - author
  review:
    status: model-labelled
