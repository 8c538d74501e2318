id: yunus-emre
name:
  ar: يونس إمره
  en: Yunus Emre
  translit: Yūnus Imrah
born: about 638
died: about 720
prominence: 4
fields:
  - poet
  - sufi
regions:
  - anatolia
aliases:
  ism:
    - يونس
ids:
  tdv: yunus-emre
note: Anatolian Sufi poet, among the first to write in Turkish.
sources:
  - work: tdv
    at: yunus-emre
    for:
      - name
disagreements:
  - about: transliteration
    reason: The English name is the Turkish spelling.
review:
  status: model-labelled
