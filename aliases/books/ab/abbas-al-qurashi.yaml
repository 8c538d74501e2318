- id: hamasat-al-qurashi
  name:
    ar: حماسة القرشي
    en: Hamasat al-Qurashi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 2512
      editor: خير الدين محمود قبلاوي
      publisher: وزارة الثقافة
      place: دمشق
      year: 1995 CE
  ids:
    openiti: 1299IbnMuhammadNajafiQurashi.Hamasa
  review:
    status: model-labelled
