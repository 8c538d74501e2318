- names:
    - ابن يونس
    - Ibn Yunus
  type: author
  ask:
    - ibn-yunus-al-siqilli
    - ibn-yunus-al-sadafi

- names:
    - يوسف بن أحمد بن إبراهيم
  type: author
  ask:
    - yusuf-al-bahrani
    - yusuf-ibn-ahmad-al-shirazi
