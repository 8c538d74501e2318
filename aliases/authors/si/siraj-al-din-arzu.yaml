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
  - work: hadiyya
    at: 1/767
    for:
      - name
      - died
  - work: tdv
    at: arzu
    for:
      - died
review:
  status: model-labelled
