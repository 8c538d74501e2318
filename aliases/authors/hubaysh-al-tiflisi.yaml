id: hubaysh-al-tiflisi
name:
  ar: حبيش التفليسي
  en: Hubaysh al-Tiflisi
prominence: 2
regions:
  - anatolia
aliases:
  full:
    - حبيش بن إبراهيم
ids:
  viaf: "303702640"
review:
  status: model-labelled
