- id: hilyat-al-ulama
  name:
    ar: حلية العلماء في معرفة مذاهب الفقهاء
    en: Hilyat al-Ulama
  genres:
    - shafii-fiqh
    - general-fiqh
  prominence: 2
  aliases:
    short-title:
      - حلية العلماء
  editions:
    - shamela: 146126
      publisher: الرسالة الحديثة
      canonical: true
      reason: The fuller text; the other row holds only some parts.
    - shamela: 6131
  review:
    status: model-labelled
