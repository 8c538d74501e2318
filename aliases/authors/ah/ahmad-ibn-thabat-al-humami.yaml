id: ahmad-ibn-thabat-al-humami
name:
  ar: أحمد بن ثبات الهمامي
  en: Ahmad ibn Thabat al-Humami
born: 555
died: 631
prominence: 1
fields:
  - mathematician
regions:
  - iraq
aliases:
  kunya:
    - أبو العباس
  laqab:
    - جمال الدين
  nisba:
    - الهمامي
    - الواسطي
sources:
  - work: kahhala
    at: 1/181
    for:
      - name
      - born
      - died
review:
  status: model-labelled
