id: abd-allah-afandi-al-isfahani
name:
  ar: عبد الله أفندي الأصفهاني
  en: Abd Allah Afandi al-Isfahani
died: about 1130
prominence: 2
tradition: twelver
regions:
  - iran
review:
  status: model-labelled
