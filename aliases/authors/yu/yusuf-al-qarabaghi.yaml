id: yusuf-al-qarabaghi
name:
  ar: يوسف القراباغي
  en: Yusuf al-Qarabaghi
died: about 1035
prominence: 1
fields:
  - theologian
regions:
  - central-asia
aliases:
  known-as:
    - يوسف القره باغي
  full:
    - يوسف بن محمد
sources:
  - work: kahhala
    at: 13/331
    for:
      - name
    says:
      died: 1035
  - work: hadiyya
    at: 2/566
    for:
      - name
    says:
      died: 1035
review:
  status: model-labelled
