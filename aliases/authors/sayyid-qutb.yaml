id: sayyid-qutb
name:
  ar: سيد قطب
  en: Sayyid Qutb
died: 1386
prominence: 5
aliases:
  full:
    - سيد بن قطب بن إبراهيم
review:
  status: model-labelled
