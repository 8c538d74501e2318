id: sultan-walad
name:
  ar: سلطان ولد
  en: Sultan Walad
  translit: Sulṭān Walad
born: 623
died: 712
prominence: 3
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  laqab:
    - بهاء الدين
ids:
  viaf: "66900471"
  tdv: sultan-veled
sources:
  - work: hadiyya
    at: 1/104
    for:
      - name
      - died
  - work: tdv
    at: sultan-veled
    for:
      - name
      - died
review:
  status: model-labelled
