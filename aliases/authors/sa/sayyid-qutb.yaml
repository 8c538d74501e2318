id: sayyid-qutb
name:
  ar: سيد قطب
  en: Sayyid Qutb
  translit: Sayyid Quṭb
born: 1324
died: 1386
prominence: 5
tradition: sunni
regions:
  - egypt
aliases:
  full:
    - سيد بن قطب بن إبراهيم
ids:
  openiti: 1386SayyidQutb
note: Egyptian literary critic, Quran commentator and theorist of the Muslim Brotherhood, executed in 1966.
review:
  status: model-labelled
