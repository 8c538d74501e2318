id: al-jamzuri
name:
  ar: سليمان الجمزوري
  en: Sulayman al-Jamzuri
  translit: Sulaymān al-Jamzūrī
died: after 1208
prominence: 3
school: shafii
tradition: sunni
fields:
  - reciter
regions:
  - egypt
aliases:
  known-as:
    - الجمزوري
  full:
    - سليمان بن حسين بن محمد
  nisba:
    - الجمزوري
    - الشافعي
ids:
  shamela: 24
  openiti: 1208SulaymanJamzuriAffandi
sources:
  - work: kahhala
    at: 4/257
    for:
      - name
    says:
      died: alive in 1198
  - work: hadiyya
    at: 1/405
    for:
      - name
review:
  status: model-labelled
