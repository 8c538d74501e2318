id: urwa-ibn-al-ward
name:
  ar: عروة بن الورد
  en: Urwa ibn al-Ward
  translit: ʻUrwah ibn al-Ward
died: about 30 BH
prominence: 3
fields:
  - poet
regions:
  - najd
aliases:
  full:
    - عروة بن الورد بن زيد
  nisba:
    - العبسي
sources:
  - work: kahhala
    at: 6/279
    for:
      - name
      - aliases
    says:
      died: 30 BH
review:
  status: model-labelled
