id: abd-allah-afandi-al-isfahani
name:
  ar: عبد الله أفندي الأصفهاني
  en: Abd Allah Afandi al-Isfahani
died: about 1130
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - عبد الله بن عيسى
sources:
  - work: kahhala
    at: 6/99
    for:
      - name
      - aliases
    says:
      died: 1130
review:
  status: model-labelled
