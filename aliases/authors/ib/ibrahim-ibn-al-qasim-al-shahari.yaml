id: ibrahim-ibn-al-qasim-al-shahari
name:
  ar: إبراهيم بن القاسم الشهاري
  en: Ibrahim ibn al-Qasim al-Shahari
  translit: Ibrāhīm ibn al-Qāsim al-Shahārī
died: about 1152
prominence: 2
tradition: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن القاسم بن محمد
ids:
  openiti: 1152IbrahimShahari
sources:
  - work: kahhala
    at: 1/77
    for:
      - name
    says:
      died: about 1143
  - work: openiti
    at: 1152IbrahimShahari
    for:
      - name
review:
  status: model-labelled
