- id: al-firdaws-bi-mathur-al-khitab
  name:
    ar: الفردوس بمأثور الخطاب
    en: al-Firdaws bi-Ma'thur al-Khitab
    translit: al-Firdaws bi-maʼthūr al-khiṭāb
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - الفردوس
    popular-name:
      - فردوس الأخبار
  editions:
    - shamela: 6072
      editor: السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
      volumes: 5
  ids:
    openiti: 0509IbnShahridarDaylami.Firdaws
  note: Musnad al-Firdaws, which adds the chains, is a separate work by his son.
  sources:
    - work: kashf
      at: 2/1254
      for:
        - author
    - work: hadiyya
      at: 1/420
      for:
        - author
  review:
    status: model-labelled

- id: riyad-al-uns
  name:
    ar: رياض الأنس لعقلاء الإنس
    en: Riyad al-Uns li-Uqala al-Ins
    translit: Riyāḍ al-uns li-ʻuqalāʼ al-ins
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/420
      for:
        - name
        - author
    - work: idah
      at: 1/599
      for:
        - name
        - author
    - work: kahhala
      at: 4/313
      for:
        - name
        - author
    - work: tdv
      at: deylemi-siruye-b-sehredar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-hamadhan-li-al-daylami
  name:
    ar: تاريخ همذان للديلمي
    en: Tarikh Hamadhan li-l-Daylami
    translit: Tārīkh Hamadhān lil-Daylamī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/420
      for:
        - author
    - work: kahhala
      at: 4/313
      for:
        - name
        - author
    - work: tdv
      at: deylemi-siruye-b-sehredar
      for:
        - name
        - author
  review:
    status: model-labelled
