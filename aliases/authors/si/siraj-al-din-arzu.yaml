id: siraj-al-din-arzu
name:
  ar: سراج الدين آرزو
  en: Siraj al-Din Arzu
died: 1169
prominence: 2
regions:
  - south-asia
aliases:
  known-as:
    - خان آرزو
ids:
  viaf: "65143027"
  tdv: arzu
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
