id: nimat-allah-wali
name:
  ar: نعمة الله ولي
  en: Ni'mat Allah Wali
  translit: Niʻmat Allāh Walī
died: 834
prominence: 3
fields:
  - sufi
  - poet
regions:
  - iran
aliases:
  nisba:
    - الكرماني
ids:
  viaf: "33415216"
  tdv: nimetullah-i-veli
sources:
  - work: kahhala
    at: 13/111
    for:
      - name
    says:
      died: 832
  - work: hadiyya
    at: 2/497
    for:
      - name
      - died
  - work: tdv
    at: nimetullah-i-veli
    for:
      - name
      - died
review:
  status: model-labelled
