id: geography
name:
  ar: البلدان والرحلات
  en: Geography and Travel
  translit: al-Buldan wa al-Rihlat
prominence: 3
aliases:
  known-as:
    - البلدان
    - الجغرافيا
    - Geography
    - Coğrafya
  sub-topic:
    - الرحلات
    - الرحلة
    - الخطط
    - المسالك والممالك
    - Travel
    - Travelogues
    - Travel writing
    - Seyahatname
ids:
  shamela: 28
review:
  status: model-labelled
