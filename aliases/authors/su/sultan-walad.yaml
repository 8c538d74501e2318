id: sultan-walad
name:
  ar: سلطان ولد
  en: Sultan Walad
  translit: Sulṭān Walad
born: 623
died: 712
prominence: 3
regions:
  - anatolia
aliases:
  laqab:
    - بهاء الدين
ids:
  viaf: "66900471"
  tdv: sultan-veled
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
