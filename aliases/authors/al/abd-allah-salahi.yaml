id: abd-allah-salahi
name:
  ar: عبد الله صلاحي
  en: Abd Allah Salahi
  translit: ʻAbd Allāh Ṣalāḥī
born: 1117
died: 1197
prominence: 2
school: hanafi
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - عبد الله بن عبد العزيز
  nisba:
    - الخلوتي
  regional:
    - Salâhî Efendi
ids:
  tdv: salahi-efendi
sources:
  - work: kahhala
    at: 6/64
    for:
      - name
    says:
      died: alive in 1182
  - work: kahhala
    at: 6/74
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/485
    for:
      - name
      - born
      - died
  - work: tdv
    at: salahi-efendi
    for:
      - name
      - died
review:
  status: model-labelled
