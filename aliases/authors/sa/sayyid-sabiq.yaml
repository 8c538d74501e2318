id: sayyid-sabiq
name:
  ar: سيد سابق
  en: Sayyid Sabiq
  translit: Sayyid Sābiq
born: about 1333
died: 1420
prominence: 4
tradition: sunni
fields:
  - jurist
regions:
  - egypt
ids:
  shamela: 598
  tdv: seyyid-sabik
note: Azhar-trained Egyptian jurist, author of a popular manual of law not tied to one school.
sources:
  - work: tdv
    at: seyyid-sabik
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
