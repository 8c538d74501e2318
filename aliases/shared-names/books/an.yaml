- names:
    - الأنساب
    - al-Ansab
  type: book
  default: al-ansab-al-samani
  others:
    - al-ansab-al-awtabi
    - al-ansab-li-al-muhadhdhab-ibn-al-zubayr
  reason: Al-Ansab alone is al-Sam'ani's dictionary of nisbas.

- names:
    - الأنواء
    - al-Anwa
  type: book
  ask:
    - al-anwa-fi-mawasim-al-arab
    - al-anwa-al-akhfash-al-asghar
