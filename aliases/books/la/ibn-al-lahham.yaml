- id: al-qawaid-wa-al-fawaid-al-usuliyya
  name:
    ar: القواعد والفوائد الأصولية وما يتبعها من الأحكام الفرعية
    en: al-Qawa'id wa-l-Fawa'id al-Usuliyya
  genres:
    - legal-maxims
  prominence: 2
  aliases:
    popular-name:
      - قواعد ابن اللحام
  editions:
    - shamela: 8526
      editor: عبد الكريم الفضيلي
      publisher: المكتبة العصرية
      year: 1420/1999
  ids:
    openiti: 0803IbnLahhamCalaDinBacli.Qawacid
  sources:
    - work: kahhala
      at: 7/206
      for:
        - author
    - work: zirikli
      at: البعلي
      for:
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-fi-usul-al-fiqh-ibn-al-lahham
  name:
    ar: المختصر في أصول الفقه
    en: al-Mukhtasar fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - المختصر في أصول الفقه على مذهب الإمام أحمد بن حنبل
  editions:
    - shamela: 6308
      editor: محمد مظهر بقا
      publisher: جامعة الملك عبد العزيز
      place: مكة المكرمة
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 30162
      publisher: دار أسفار
  ids:
    openiti: 0803IbnLahhamCalaDinBacli.MukhtasarFiUsulFiqh
  sources:
    - work: openiti
      at: 0803IbnLahhamCalaDinBacli.MukhtasarFiUsulFiqh
      for:
        - author
  review:
    status: model-labelled
