id: hafiz-al-hakami
name:
  ar: حافظ الحكمي
  en: Hafiz al-Hakami
  translit: Ḥāfiẓ al-Ḥakamī
born: 1342
died: 1377
prominence: 3
tradition: sunni
theology: athari
fields:
  - theologian
regions:
  - arabia
aliases:
  known-as:
    - حافظ بن أحمد حكمي
  full:
    - حافظ بن أحمد بن علي
  nisba:
    - الحكمي
ids:
  shamela: 168
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
