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
