- names:
    - الآمدي
    - al-Amidi
  type: author
  default: sayf-al-din-al-amidi
  others:
    - abu-al-qasim-al-amidi
  reason: Outside literary criticism, al-Amidi alone is the author of al-Ihkam.
