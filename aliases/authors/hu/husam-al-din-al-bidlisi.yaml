id: husam-al-din-al-bidlisi
name:
  ar: حسام الدين البدليسي
  en: Husam al-Din al-Bidlisi
  translit: Ḥusām al-Dīn al-Bidlīsī
died: 909 or 900
prominence: 2
fields:
  - sufi
  - exegete
aliases:
  ism:
    - علي
  regional:
    - Hüsâmeddîn-i Bitlisî
ids:
  tdv: husameddin-i-bitlisi
sources:
  - work: kahhala
    at: 7/131
    for:
      - name
    says:
      died: 900
  - work: hadiyya
    at: 1/738
    for:
      - name
    says:
      died: about 900
  - work: tdv
    at: husameddin-i-bitlisi
    for:
      - name
    says:
      died: 909
review:
  status: model-labelled
