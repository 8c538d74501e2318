id: muhammad-shirin-al-maghribi
name:
  ar: محمد شيرين المغربي
  en: Muhammad Shirin al-Maghribi
died: 809 or 810
prominence: 2
regions:
  - iran
ids:
  viaf: "12221201"
  tdv: sirin-i-magribi
sources:
  - work: tdv
    at: sirin-i-magribi
    says:
      died: 809
review:
  status: model-labelled
