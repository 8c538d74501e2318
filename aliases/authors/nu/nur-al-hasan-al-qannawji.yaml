id: nur-al-hasan-al-qannawji
name:
  ar: نور الحسن القنوجي
  en: Nur al-Hasan al-Qannawji
  translit: Nūr al-Ḥasan al-Qannawjī
died: 1336
prominence: 1
fields:
  - traditionist
regions:
  - south-asia
aliases:
  full:
    - نور الحسن بن محمد صديق
  kunya:
    - أبو الخير
sources:
  - work: kahhala
    at: 13/119
    for:
      - name
      - died
review:
  status: model-labelled
