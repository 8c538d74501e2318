id: yunus-emre
name:
  ar: يونس إمره
  en: Yunus Emre
  translit: Yūnus Imrah
born: about 638
died: about 720
prominence: 4
regions:
  - anatolia
aliases:
  ism:
    - يونس
note: Anatolian Sufi poet, among the first to write in Turkish.
disagreements:
  - about: transliteration
    reason: The English name is the Turkish spelling.
review:
  status: model-labelled
