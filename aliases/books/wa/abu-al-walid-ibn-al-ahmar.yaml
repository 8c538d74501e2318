- id: alam-al-maghrib-wa-al-andalus
  name:
    ar: أعلام المغرب والأندلس في القرن الثامن
    en: A'lam al-Maghrib wa-l-Andalus
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 120143
      editor: محمد رضوان الداية
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1396/1976
  sources:
    - work: shamela
      at: "120143"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafha-al-nisriniyya
  name:
    ar: النفحة النسرينية واللمحة المرينية
    en: al-Nafha al-Nisriniyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 401
  ids:
    openiti: 0807IbnAhmarKhazraji.NafhaNisriniyya
  sources:
    - work: openiti
      at: 0807IbnAhmarKhazraji.NafhaNisriniyya
      for:
        - author
    - work: shamela
      at: "401"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mustawda-al-alama-wa-mustabdi-al-allama
  name:
    ar: مستودع العلامة ومستبدع العلامة
    en: Mustawda al-Alama wa-Mustabdi al-Allama
    translit: Mustawdaʻ al-ʻalāmah wa-mustabdiʻ al-ʻallāmah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 2/301
      for:
        - name
        - author
    - work: zirikli
      at: ابن الأحمر
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ahmer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-nisrin
  name:
    ar: روضة النسرين في دولة بني مرين
    en: Rawdat al-Nisrin fi Dawlat Bani Marin
    translit: Rawḍat al-nisrīn fī dawlat Banī Marīn
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 2/301
      for:
        - author
    - work: tdv
      at: ibnul-ahmer
      for:
        - name
        - author
  review:
    status: model-labelled
