id: majd-al-din-al-muayyadi
name:
  ar: مجد الدين المؤيدي
  en: Majd al-Din al-Mu'ayyadi
died: 1428
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
ids:
  openiti: 1428MajdDinMuayyadi
review:
  status: model-labelled
