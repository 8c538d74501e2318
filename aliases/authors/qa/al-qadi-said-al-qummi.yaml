id: al-qadi-said-al-qummi
name:
  ar: القاضي سعيد القمي
  en: al-Qadi Sa'id al-Qummi
  translit: al-Qāḍī Saʻīd al-Qummī
died: after 1107
prominence: 2
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  full:
    - محمد سعيد بن محمد مفيد
ids:
  openiti: 1107QadiSacidQummi
sources:
  - work: kahhala
    at: 10/38
    for:
      - name
    says:
      died: alive in 1107
  - work: openiti
    at: 1107QadiSacidQummi
    for:
      - name
review:
  status: model-labelled
