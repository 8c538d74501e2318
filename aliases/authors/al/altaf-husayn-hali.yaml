id: altaf-husayn-hali
name:
  ar: ألطاف حسين حالي
  en: Altaf Husayn Hali
  translit: Alṭāf Ḥusayn Ḥālī
died: 1333
prominence: 3
regions:
  - south-asia
review:
  status: model-labelled
