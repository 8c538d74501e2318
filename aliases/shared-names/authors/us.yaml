- names:
    - الأشموني
    - al-Ushmuni
  type: author
  default: nur-al-din-al-ushmuni
  others:
    - ahmad-al-ushmuni
  reason: Al-Ushmuni alone is the commentator on the Alfiyya.
