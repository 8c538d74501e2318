id: ibn-al-fakhkhar-al-judhami
name:
  ar: ابن الفخار الجذامي
  en: Ibn al-Fakhkhar al-Judhami
died: 723
prominence: 2
fields:
  - grammarian
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن علي بن محمد بن أحمد
  kunya:
    - أبو بكر
  nisba:
    - الجذامي
    - المالقي
    - الشريشي
sources:
  - work: kahhala
    at: 11/42
    for:
      - name
      - died
review:
  status: model-labelled
