id: ibn-abi-dinar
name:
  ar: ابن أبي دينار
  en: Ibn Abi Dinar
  translit: Ibn Abī Dīnār
died: about 1110
prominence: 2
fields:
  - historian
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن أبي القاسم
  kunya:
    - أبو عبد الله
  nisba:
    - الرعيني
    - القيرواني
ids:
  tdv: ibn-ebu-dinar
sources:
  - work: tdv
    at: ibn-ebu-dinar
    for:
      - name
review:
  status: model-labelled
