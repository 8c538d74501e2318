id: ahmad-khatib-al-minankabawi
name:
  ar: أحمد خطيب المنكاباوي
  en: Ahmad Khatib al-Minankabawi
died: 1334
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  regional:
    - Ahmad Khatib Minangkabau
    - Ahmad Khatib al-Minankabawi
ids:
  tdv: minenkebavi-ahmed-hatib
sources:
  - work: tdv
    at: minenkebavi-ahmed-hatib
    for:
      - name
review:
  status: model-labelled
