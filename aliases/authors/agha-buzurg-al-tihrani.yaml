id: agha-buzurg-al-tihrani
name:
  ar: آغا بزرك الطهراني
  en: Agha Buzurg al-Tihrani
died: 1389
prominence: 3
aliases:
  known-as:
    - آقا بزرك الطهراني
    - Aqa Bozorg Tehrani
  full:
    - محمد محسن بن علي
  nisba:
    - الطهراني
ids:
  shamela: 2309
review:
  status: model-labelled
