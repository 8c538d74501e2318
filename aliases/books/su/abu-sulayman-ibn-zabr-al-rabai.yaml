- id: akhbar-ibn-abi-dhib
  name:
    ar: أخبار ابن أبي ذئب
    en: Akhbar Ibn Abi Dhi'b
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26343
      editor: أبو هاشم إبراهيم بن منصور الهاشمي الأمير
      publisher: مؤسسة الريان
      year: 1425/2004
  sources:
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
    - work: zirikli
      at: الربعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-mawlid-al-ulama-wa-wafayatihim
  name:
    ar: تاريخ مولد العلماء ووفياتهم
    en: Tarikh Mawlid al-Ulama wa-Wafayatihim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5791
      editor: عبد الله أحمد سليمان الحمد
      publisher: دار العاصمة
      place: الرياض
      year: 1410
      volumes: 2
  ids:
    openiti: 0379IbnZabrRabci.TarikhMawlidCulama
  sources:
    - work: zirikli
      at: الربعي
      for:
        - name
        - author
    - work: openiti
      at: 0379IbnZabrRabci.TarikhMawlidCulama
      for:
        - author
    - work: shamela
      at: "5791"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasaya-al-ulama-inda-hudur-al-mawt
  name:
    ar: وصايا العلماء عند حضور الموت
    en: Wasaya al-Ulama inda Hudur al-Mawt
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13186
      editor: صلاح محمد الخيمي
      publisher: دار ابن كثير
      place: دمشق
      year: 1406/1986
  ids:
    openiti: 0379IbnZabrRabci.WasayaCulama
  sources:
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
    - work: zirikli
      at: الربعي
      for:
        - name
        - author
  review:
    status: model-labelled
