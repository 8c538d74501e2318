id: uhud-bint-isa-buayti
name:
  ar: عهود بنت عيسى بعيطي
  en: Uhud bint Isa Bu'ayti
prominence: 1
ids:
  shamela: 1577
review:
  status: model-labelled
