id: muhammad-baqir-al-yazdi
name:
  ar: محمد باقر اليزدي
  en: Muhammad Baqir al-Yazdi
  translit: Muḥammad Bāqir al-Yazdī
died: 11th century
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - iran
ids:
  tdv: muhammed-bakir-yezdi
sources:
  - work: tdv
    at: muhammed-bakir-yezdi
    for:
      - name
review:
  status: model-labelled
