- names:
    - ابن يونس
    - Ibn Yunus
  type: author
  ask:
    - ibn-yunus-al-siqilli
    - ibn-yunus-al-sadafi
