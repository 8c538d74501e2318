- names:
    - محمد بن عبد الله بن الحسن
  type: author
  ask:
    - ibn-al-labban-al-faradi
    - muhammad-ibn-abd-allah-al-malaqi

- names:
    - ابن ملك
  type: author
  default: abd-al-latif-ibn-malak
  others:
    - muhammad-ibn-abd-al-latif-ibn-al-malak
  reason: The father, who wrote on al-Manar and on Mashariq al-Anwar, is cited by this name more than his son.
