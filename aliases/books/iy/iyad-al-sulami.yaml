- id: usul-al-fiqh-alladhi-la-yasa-al-faqih-jahluhu
  name:
    ar: أصول الفقه الذي لا يسع الفقيه جهله
    en: Usul al-Fiqh alladhi la Yasa al-Faqih Jahluhu
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 36379
      publisher: دار التدمرية
      place: الرياض
      year: 1426/2005
  review:
    status: model-labelled
