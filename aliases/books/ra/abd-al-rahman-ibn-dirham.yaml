- id: nuzhat-al-absar-bi-taraif-al-akhbar
  name:
    ar: نزهة الأبصار بطرائف الأخبار والأشعار
    en: Nuzhat al-Absar bi-Tara'if al-Akhbar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5375
  ids:
    openiti: 1362CabdRahmanIbnDirham.NuzhatAbsar
  review:
    status: model-labelled
