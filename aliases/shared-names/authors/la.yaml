- names:
    - محمد بن عبد الله بن الحسن
  type: author
  ask:
    - ibn-al-labban-al-faradi
    - muhammad-ibn-abd-allah-al-malaqi
