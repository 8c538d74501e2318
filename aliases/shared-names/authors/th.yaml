- names:
    - الثعالبي
    - al-Tha'alibi
  type: author
  ask:
    - abu-mansur-al-thaalibi
    - abd-al-rahman-al-thaalibi

- names:
    - أحمد بن محمد بن إبراهيم
  type: author
  ask:
    - al-thalabi
    - ahmad-ibn-muhammad-al-ashari
    - shihab-al-din-al-hinnawi
