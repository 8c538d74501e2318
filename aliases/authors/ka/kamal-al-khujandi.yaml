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
sources:
  - work: hadiyya
    at: 2/430
    for:
      - name
    says:
      died: 792
  - work: tdv
    at: kemal-i-hucendi
    for:
      - name
review:
  status: model-labelled
