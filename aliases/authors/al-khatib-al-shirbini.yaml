id: al-khatib-al-shirbini
name:
  ar: الخطيب الشربيني
  en: al-Khatib al-Shirbini
died: 977
prominence: 4
aliases:
  known-as:
    - الشربيني
  full:
    - محمد بن أحمد
  laqab:
    - شمس الدين
  nisba:
    - الشربيني
    - القاهري
    - الشافعي
ids:
  shamela: 136
  openiti: 0977KhatibShirbini
  wikidata: Q12187052
review:
  status: model-labelled
