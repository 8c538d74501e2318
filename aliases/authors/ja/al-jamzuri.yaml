id: al-jamzuri
name:
  ar: سليمان الجمزوري
  en: Sulayman al-Jamzuri
  translit: Sulaymān al-Jamzūrī
died: after 1208
prominence: 3
school: shafii
tradition: sunni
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
review:
  status: model-labelled
