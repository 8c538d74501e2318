id: al-jamzuri
name:
  ar: سليمان الجمزوري
  en: Sulayman al-Jamzuri
died: after 1208
prominence: 3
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
