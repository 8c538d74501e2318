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
  ids:
    openiti: 0609AbuCabbasJarrawi.HamasaMaghribiyya
  review:
    status: model-labelled
