- names:
    - الثعالبي
    - al-Tha'alibi
  type: author
  ask:
    - abu-mansur-al-thaalibi
    - abd-al-rahman-al-thaalibi
