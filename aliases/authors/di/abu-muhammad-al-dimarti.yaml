id: abu-muhammad-al-dimarti
name:
  ar: أبو محمد الديمرتي
  en: Abu Muhammad al-Dimarti
  translit: Abū Muḥammad al-Dīmartī
died: 4th century
prominence: 1
fields:
  - philologist
regions:
  - iran
aliases:
  full:
    - القاسم بن محمد
  nisba:
    - الأصبهاني
sources:
  - work: kahhala
    at: 8/119
    for:
      - name
    says:
      died: 355
  - work: hadiyya
    at: 1/827
    for:
      - name
    says:
      died: about 355
review:
  status: model-labelled
