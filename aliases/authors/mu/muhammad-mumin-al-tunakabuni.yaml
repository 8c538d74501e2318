id: muhammad-mumin-al-tunakabuni
name:
  ar: محمد مؤمن التنكابني
  en: Muhammad Mu'min al-Tunakabuni
died: after 1080
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - حكيم مؤمن
ids:
  viaf: "36318254"
sources:
  - work: hadiyya
    at: 2/308
    for:
      - name
    says:
      died: about 1110
review:
  status: model-labelled
