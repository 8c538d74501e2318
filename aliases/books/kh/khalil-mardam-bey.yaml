- id: majallat-al-thaqafa-al-suriyya
  name:
    ar: مجلة الثقافة السورية
    en: Majallat al-Thaqafa al-Suriyya
  role: editor
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 73350
  ids:
    openiti: 1379KhalilMardamBak.MajallatThaqafa
  review:
    status: model-labelled
