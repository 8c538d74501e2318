- id: makarim-al-akhlaq-al-kharaiti
  name:
    ar: مكارم الأخلاق ومعاليها
    en: Makarim al-Akhlaq wa-Ma'aliha
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - مكارم الأخلاق
  editions:
    - shamela: 9595
      editor: أيمن عبد الجابر البحيري
      publisher: دار الآفاق العربية
      place: القاهرة
      year: 1419/1999
  ids:
    openiti: 0327AbuBakrKharaiti.MakarimAkhlaq
  sources:
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 9/154
      for:
        - author
  review:
    status: model-labelled

- id: masawi-al-akhlaq
  name:
    ar: مساوئ الأخلاق
    en: Masawi al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8243
      editor: مصطفى بن أبو النصر الشلبي
      publisher: مكتبة السوادي
      place: جدة
      year: 1413/1993
  ids:
    openiti: 0327AbuBakrKharaiti.MasawiAkhlaq
  sources:
    - work: kashf
      at: 2/1666
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 9/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itilal-al-qulub
  name:
    ar: اعتلال القلوب
    en: I'tilal al-Qulub
  genres:
    - hadith-collections
    - literature
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1304
      editor: حمدي الدمرداش
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1421/2000
      volumes: 2
  sources:
    - work: kashf
      at: 1/119
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 9/154
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadilat-al-shukr
  name:
    ar: فضيلة الشكر لله على نعمته
    en: Fadilat al-Shukr
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13140
      editor: محمد مطيع الحافظ وعبد الكريم اليافي
      publisher: دار الفكر
      place: دمشق
      year: 1402
  ids:
    openiti: 0327AbuBakrKharaiti.FadilatShukr
  sources:
    - work: kahhala
      at: 9/154
      for:
        - author
  review:
    status: model-labelled

- id: hawatif-al-jinnan-al-kharaiti
  name:
    ar: هواتف الجنان
    en: Hawatif al-Jinnan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28183
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1421/2001
  ids:
    openiti: 0327AbuBakrKharaiti.HawatifJinan
  sources:
    - work: idah
      at: 2/729
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 9/154
      for:
        - name
        - author
  review:
    status: model-labelled
