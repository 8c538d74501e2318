- id: shajarat-al-nur-al-zakiyya
  name:
    ar: شجرة النور الزكية في طبقات المالكية
    en: Shajarat al-Nur al-Zakiyya
    translit: Shajarat al-nūr al-zakīyah fī ṭabaqāt al-Mālikīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - شجرة النور الزكية
      - شجرة النور
    english-gloss:
      - The Pure Tree of Light
  editions:
    - shamela: 7669
      editor: عبد المجيد خيالي
      publisher: دار الكتب العلمية
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 1360IbnQasimMakhluf.ShajaratNur
  review:
    status: model-labelled
