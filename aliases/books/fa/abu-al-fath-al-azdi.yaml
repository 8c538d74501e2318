- id: ahadith-muntaqat-fi-gharaib-alfaz-rasul-allah
  name:
    ar: أحاديث منتقاة في غرائب ألفاظ رسول الله مما يحتاج إلى استعماله
    en: Ahadith Muntaqat fi Ghara'ib Alfaz Rasul Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29727
  ids:
    openiti: 0374IbnHusaynAzdi.AhadithMuntaqat
  sources:
    - work: openiti
      at: 0374IbnHusaynAzdi.AhadithMuntaqat
      for:
        - author
    - work: shamela
      at: "29727"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-man-yurafu-bi-kunyatihi
  name:
    ar: أسماء من يعرف بكنيته
    en: Asma Man Yu'rafu bi-Kunyatihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5779
      editor: أبو عبد الرحمن إقبال
      publisher: الدار السلفية
      year: 1410/1989
  sources:
    - work: shamela
      at: "5779"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kuna-li-man-la-yurafu-lahu-ism
  name:
    ar: الكنى لمن لا يعرف له اسم
    en: al-Kuna li-Man La Yu'rafu lahu Ism
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26895
      editor: أبو عبد الرحمن إقبال أحمد بن محمد إسحاق بسكوبري
      publisher: الدار السلفية
      place: بومباي
      year: 1410/1989
  ids:
    openiti: 0374IbnHusaynAzdi.KunaLiManLaYucrafLahuIsm
  sources:
    - work: openiti
      at: 0374IbnHusaynAzdi.KunaLiManLaYucrafLahuIsm
      for:
        - author
    - work: shamela
      at: "26895"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-makhzun-fi-ilm-al-hadith
  name:
    ar: المخزون في علم الحديث
    en: al-Makhzun fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1458
      editor: محمد إقبال محمد إسحاق السلفي
      publisher: الدار العلمية
      place: دلهي
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 0374IbnHusaynAzdi.Makhzun
  sources:
    - work: openiti
      at: 0374IbnHusaynAzdi.Makhzun
      for:
        - author
    - work: shamela
      at: "1458"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-ism-kull-sahabi
  name:
    ar: ذكر اسم كل صحابي ممن لا أخ له يوافق اسمه
    en: Dhikr Ism Kull Sahabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26918
      editor: أبو شاهد ضياء الحسن محمد السلفي
      publisher: دار ابن حزم
  sources:
    - work: shamela
      at: "26918"
      for:
        - author
  review:
    status: model-labelled

- id: man-wafaqa-ismuhu-ism-abihi
  name:
    ar: من وافق اسمه اسم أبيه
    en: Man Wafaqa Ismuhu Ism Abihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26919
      editor: باسم فيصل أحمد الجوابرة
      publisher: مركز المخطوطات والتراث والوثائق
      year: 1408/1988
      volumes: 1
  sources:
    - work: shamela
      at: "26919"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-wafaqa-ismuhu-kunyat-abihi
  name:
    ar: من وافق اسمه كنية أبيه
    en: Man Wafaqa Ismuhu Kunyat Abihi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26920
      editor: باسم فيصل أحمد الجوابرة
      publisher: مركز المخطوطات والتراث والوثائق
      year: 1408/1988
      volumes: 1
  sources:
    - work: shamela
      at: "26920"
      for:
        - name
        - author
  review:
    status: model-labelled
