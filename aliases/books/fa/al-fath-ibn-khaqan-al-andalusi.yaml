- id: qalaid-al-iqyan
  name:
    ar: قلائد العقيان
    en: Qala'id al-Iqyan
  genres:
    - literature
    - biography
  prominence: 2
  editions:
    - shamela: 21510
      publisher: مطبعة بولاق
      place: بولاق
      year: 1284
  ids:
    openiti: 0529FathIbnKhaqan.QalaidCiqyan
  sources:
    - work: kashf
      at: 2/1354
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: kahhala
      at: 8/49
      for:
        - name
        - author
    - work: fihrist
      at: work_1068
      for:
        - name
        - author
  review:
    status: model-labelled

- id: matmah-al-anfus-wa-masrah-al-taannus
  name:
    ar: مطمح الأنفس ومسرح التأنس في ملح أهل الأندلس
    en: Matmah al-Anfus wa-Masrah al-Ta'annus
  genres:
    - literature
    - biography
  prominence: 2
  aliases:
    short-title:
      - مطمح الأنفس
  editions:
    - shamela: 95581
      editor: محمد علي شوابكة
      publisher: دار عمار
      year: 1403/1983
  sources:
    - work: kashf
      at: 2/1721
      for:
        - name
        - author
    - work: kahhala
      at: 8/49
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-mahasin-wa-ghayat-al-muhasin
  name:
    ar: بداية المحاسن وغاية المحاسن
    en: Bidayat al-Mahasin wa-Ghayat al-Muhasin
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/49
      for:
        - name
        - author
    - work: hadiyya
      at: 1/814
      for:
        - name
        - author
    - work: idah
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled
