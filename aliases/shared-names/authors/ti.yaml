- names:
    - الترمذي
    - al-Tirmidhi
  type: author
  default: al-tirmidhi
  others:
    - al-hakim-al-tirmidhi
  reason: Al-Tirmidhi alone is the compiler of the Sunan; the mystic is always called al-Hakim.
