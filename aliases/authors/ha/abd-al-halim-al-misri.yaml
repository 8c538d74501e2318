id: abd-al-halim-al-misri
name:
  ar: عبد الحليم المصري
  en: Abd al-Halim al-Misri
  translit: ʻAbd al-Ḥalīm al-Miṣrī
died: about 1340
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - عبد الحليم حلمي بن إسماعيل حسني
sources:
  - work: kahhala
    at: 5/96
    for:
      - name
    says:
      died: 1340
review:
  status: model-labelled
