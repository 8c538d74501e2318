- id: al-ihata
  name:
    ar: الإحاطة في أخبار غرناطة
    en: al-Ihata fi Akhbar Gharnata
    translit: al-Iḥāṭah fī akhbār Gharnāṭah
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإحاطة
    english-gloss:
      - The Complete Source on the History of Granada
      - The Comprehensive History of Granada
  editions:
    - shamela: 11682
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424
      volumes: 4
  ids:
    openiti: 0776LisanDinIbnKhatib.Ihata
  sources:
    - work: kashf
      at: 1/15
      for:
        - author
  review:
    status: model-labelled

- id: al-katiba-al-kamina
  name:
    ar: الكتيبة الكامنة في من لقيناه بالأندلس من شعراء المائة الثامنة
    en: al-Katiba al-Kamina
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1027
      editor: إحسان عباس
      publisher: دار الثقافة
      place: بيروت
      year: 1963 CE
  ids:
    openiti: 0776LisanDinIbnKhatib.KatibaKamina
  sources:
    - work: idah
      at: 2/352
      for:
        - author
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
  review:
    status: model-labelled

- id: jaysh-al-tawshih
  name:
    ar: جيش التوشيح
    en: Jaysh al-Tawshih
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 95575
      editor: هلال ناجي
      publisher: مطبعة المنار
      place: تونس
      volumes: 1
  ids:
    openiti: 0776LisanDinIbnKhatib.JayshTawshih
  sources:
    - work: idah
      at: 1/388
      for:
        - name
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khatrat-al-tayf
  name:
    ar: خطرة الطيف في رحلة الشتاء والصيف
    en: Khatrat al-Tayf
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 474
  ids:
    openiti: 0776LisanDinIbnKhatib.KhatratTayf
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayhanat-al-kuttab
  name:
    ar: ريحانة الكتاب ونجعة المنتاب
    en: Rayhanat al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6955
      editor: محمد عبد الله عنان
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1980 CE
      volumes: 2
  ids:
    openiti: 0776LisanDinIbnKhatib.RayhanatKitab
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-ikhtiyar
  name:
    ar: معيار الاختيار في ذكر المعاهد والديار
    en: Mi'yar al-Ikhtiyar
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 11940
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1423
      volumes: 1
  ids:
    openiti: 0776LisanDinIbnKhatib.MicyarIkhtiyar
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nufadat-al-jirab
  name:
    ar: نفاضة الجراب في علالة الاغتراب
    en: Nufadat al-Jirab
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 477
  ids:
    openiti: 0776LisanDinIbnKhatib.NufadatJirab
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-tarif-bi-al-hubb-al-sharif
  name:
    ar: روضة التعريف بالحب الشريف
    en: Rawdat al-Ta'rif bi-l-Hubb al-Sharif
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/925
      for:
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled
