id: sawirus-ibn-al-muqaffa
name:
  ar: ساويرس بن المقفع
  en: Sawirus ibn al-Muqaffa
died: after 377
prominence: 2
tradition: christian
regions:
  - egypt
aliases:
  exonym:
    - Severus of Ashmunayn
ids:
  openiti: 0376SawirusIbnMuqaffac
  viaf: "89785182"
sources:
  - work: kahhala
    at: 4/205
    says:
      name: ساويروس بن المقفع
review:
  status: model-labelled
