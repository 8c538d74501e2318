- id: al-hamasa-al-maghribiyya
  name:
    ar: الحماسة المغربية
    en: al-Hamasa al-Maghribiyya
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مختصر كتاب صفوة الأدب ونخبة ديوان العرب
  editions:
    - shamela: 6902
      editor: محمد رضوان الداية
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1991 CE
      volumes: 2
  ids:
    openiti: 0609AbuCabbasJarrawi.HamasaMaghribiyya
  sources:
    - work: kahhala
      at: 1/273
      for:
        - author
  review:
    status: model-labelled
