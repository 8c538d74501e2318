id: abu-bakr-al-farisi
name:
  ar: أبو بكر الفارسي
  en: Abu Bakr al-Farisi
  translit: Abū Bakr al-Fārisī
died: 4th century
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - أحمد بن الحسين بن سهل
sources:
  - work: kahhala
    at: 1/192
    for:
      - name
    says:
      died: about 350
  - work: hadiyya
    at: 1/65
    for:
      - name
review:
  status: model-labelled
