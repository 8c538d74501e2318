id: abu-sahl-al-masihi
name:
  ar: أبو سهل المسيحي
  en: Abu Sahl al-Masihi
died: about 401
prominence: 2
tradition: christian
regions:
  - khurasan
aliases:
  full:
    - عيسى بن يحيى
ids:
  tdv: mesihi-ebu-sehl
sources:
  - work: hadiyya
    at: 1/806
    for:
      - name
    says:
      died: 401
  - work: tdv
    at: mesihi-ebu-sehl
    for:
      - name
review:
  status: model-labelled
