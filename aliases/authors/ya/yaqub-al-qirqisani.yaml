id: yaqub-al-qirqisani
name:
  ar: يعقوب القرقساني
  en: Ya'qub al-Qirqisani
died: after 325
prominence: 2
tradition: jewish
regions:
  - iraq
review:
  status: model-labelled
