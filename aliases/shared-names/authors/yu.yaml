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
  default: yusuf-al-bahrani
  others:
    - yusuf-ibn-ahmad-al-shirazi
  reason: This author is much better known than the other of that name.
