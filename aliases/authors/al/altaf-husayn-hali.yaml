id: altaf-husayn-hali
name:
  ar: ألطاف حسين حالي
  en: Altaf Husayn Hali
  translit: Alṭāf Ḥusayn Ḥālī
died: 1333
prominence: 3
fields:
  - poet
regions:
  - south-asia
ids:
  tdv: hali--hint-sairi
sources:
  - work: tdv
    at: hali--hint-sairi
    for:
      - name
review:
  status: model-labelled
