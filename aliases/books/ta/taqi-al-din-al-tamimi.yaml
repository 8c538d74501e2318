- id: al-tabaqat-al-saniyya
  name:
    ar: الطبقات السنية في تراجم الحنفية
    en: al-Tabaqat al-Saniyya
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطبقات السنية
  editions:
    - shamela: 322
      editor: عبد الفتاح محمد الحلو
      publisher: دار الرفاعي
      place: الرياض
      year: 1403-1410/1983-1989
      volumes: 4
  ids:
    openiti: 1010TaqiDinGhazzi.TabaqatSaniyya
  sources:
    - work: kashf
      at: 2/1099
      for:
        - name
        - author
    - work: hadiyya
      at: 1/245
      for:
        - name
        - author
  review:
    status: model-labelled
