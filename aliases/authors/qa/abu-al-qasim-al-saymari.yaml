id: abu-al-qasim-al-saymari
name:
  ar: أبو القاسم الصيمري
  en: Abu al-Qasim al-Saymari
  translit: Abū al-Qāsim al-Ṣaymarī
died: about 386
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الواحد بن الحسين بن محمد
sources:
  - work: kahhala
    at: 6/207
    for:
      - name
    says:
      died: 386
  - work: hadiyya
    at: 1/633
    for:
      - name
    says:
      died: 386
review:
  status: model-labelled
