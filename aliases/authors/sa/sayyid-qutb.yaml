id: sayyid-qutb
name:
  ar: سيد قطب
  en: Sayyid Qutb
  translit: Sayyid Quṭb
born: 1324
died: 1386
prominence: 5
tradition: sunni
fields:
  - thinker
  - exegete
regions:
  - egypt
aliases:
  full:
    - سيد بن قطب بن إبراهيم
ids:
  openiti: 1386SayyidQutb
  tdv: seyyid-kutub
note: Egyptian literary critic, Qur'an commentator and theorist of the Muslim Brotherhood, executed in 1966.
sources:
  - work: tdv
    at: seyyid-kutub
    for:
      - name
review:
  status: model-labelled
