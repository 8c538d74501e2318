id: al-nizami-al-arudi
name:
  ar: النظامي العروضي
  en: al-Nizami al-Arudi
died: after 550
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - أحمد بن عمر
  nisba:
    - السمرقندي
ids:
  tdv: nizami-i-aruzi
sources:
  - work: hadiyya
    at: 1/86
    says:
      died: 560
  - work: tdv
    at: nizami-i-aruzi
    for:
      - name
review:
  status: model-labelled
