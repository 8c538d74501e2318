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
sources:
  - work: tdv
    at: menucihri
    for:
      - name
review:
  status: model-labelled
