id: hubaysh-al-tiflisi
name:
  ar: حبيش التفليسي
  en: Hubaysh al-Tiflisi
died: about 629
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - حبيش بن إبراهيم
ids:
  viaf: "303702640"
  tdv: hubeys-et-tiflisi
sources:
  - work: hadiyya
    at: 1/263
    for:
      - name
    says:
      died: after 629
  - work: tdv
    at: hubeys-et-tiflisi
    for:
      - name
review:
  status: model-labelled
