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
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1404/1984
  ids:
    openiti: 0400IbnMuhammadBusti.QasidatCunwanHukm
  sources:
    - work: kashf
      at: 2/1336
      for:
        - author
  review:
    status: model-labelled
