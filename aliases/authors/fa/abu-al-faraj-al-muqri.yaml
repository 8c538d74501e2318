id: abu-al-faraj-al-muqri
name:
  ar: أبو الفرج المقرئ
  en: Abu al-Faraj al-Muqri
died: 618
prominence: 1
aliases:
  full:
    - محمد بن عبد الرحمن بن أبي العز
  kunya:
    - أبو الفرج
  laqab:
    - عفيف الدين
  nisba:
    - الواسطي
ids:
  shamela: 400
  openiti: 0618IbnCabdRahmanMuqriWasiti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
