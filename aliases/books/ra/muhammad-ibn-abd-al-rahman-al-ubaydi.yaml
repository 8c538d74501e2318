- id: al-tadhkira-al-sadiyya
  name:
    ar: التذكرة السعدية في الأشعار العربية
    en: al-Tadhkira al-Sa'diyya
  genres:
    - literature
  prominence: 1
  aliases:
    short-title:
      - التذكرة السعدية
  editions:
    - shamela: 743
  ids:
    openiti: 0702IbnCabdRahmanCubaydi.TadhkiraSacdiyya
  sources:
    - work: idah
      at: 1/274
      for:
        - name
        - author
  review:
    status: model-labelled
