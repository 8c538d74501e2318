id: kamal-al-khujandi
name:
  ar: كمال الخجندي
  en: Kamal al-Khujandi
died: about 803
prominence: 2
regions:
  - iran
ids:
  viaf: "7582695"
  tdv: kemal-i-hucendi
review:
  status: model-labelled
