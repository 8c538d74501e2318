id: manuchihri-al-damghani
name:
  ar: منوجهري الدامغاني
  en: Manuchihri al-Damghani
died: about 432
prominence: 2
regions:
  - khurasan
ids:
  tdv: menucihri
review:
  status: model-labelled
