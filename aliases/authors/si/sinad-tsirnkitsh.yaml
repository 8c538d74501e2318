id: sinad-tsirnkitsh
name:
  ar: سناد تسرنكتش
  en: Sinad Tsirnkitsh
prominence: 1
ids:
  shamela: 2224
review:
  status: model-labelled
