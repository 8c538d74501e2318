id: al-bitruji
name:
  ar: البطروجي
  en: al-Bitruji
died: about 600
prominence: 2
regions:
  - andalus
aliases:
  laqab:
    - نور الدين
  exonym:
    - Alpetragius
ids:
  openiti: 0600NurDinBitruji
  tdv: bitruci
sources:
  - work: tdv
    at: bitruci
    for:
      - name
review:
  status: model-labelled
