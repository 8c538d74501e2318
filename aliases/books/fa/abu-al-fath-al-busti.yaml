- id: unwan-al-hikam
  name:
    ar: عنوان الحكم
    en: Unwan al-Hikam
  genres:
    - poetry
    - piety
  prominence: 2
  aliases:
    popular-name:
      - نونية البستي
      - قصيدة عنوان الحكم
  editions:
    - shamela: 6873
      editor: عبد الفتاح أبو غدة
  ids:
    openiti: 0400IbnMuhammadBusti.QasidatCunwanHukm
  review:
    status: model-labelled
