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
      editor: ياسين أحمد إبراهيم درادكة
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0507AbuBakrShashi.HilyatCulama
  review:
    status: model-labelled

- id: fawaid-abi-bakr-al-shashi
  name:
    ar: فوائد أبي بكر الشاشي
    en: Fawa'id Abi Bakr al-Shashi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5695
      publisher: مكتبة الرشد
  ids:
    openiti: 0507AbuBakrShashi.Fawaid
  review:
    status: model-labelled
