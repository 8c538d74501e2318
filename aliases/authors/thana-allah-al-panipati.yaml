id: thana-allah-al-panipati
name:
  ar: ثناء الله الباني بتي
  en: Thana Allah al-Panipati
died: 1225
prominence: 3
aliases:
  known-as:
    - محمد ثناء الله المظهري
    - المظهري
    - القاضي ثناء الله
  full:
    - محمد ثناء الله
  nisba:
    - المظهري
    - العثماني
    - البانيبتي
    - الحنفي
  regional:
    - Qazi Sanaullah Panipati
ids:
  shamela: 1329
  openiti: 1225ThanaAllahPanipati
review:
  status: model-labelled
