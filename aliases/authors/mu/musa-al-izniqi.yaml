id: musa-al-izniqi
name:
  ar: موسى الإزنيقي
  en: Musa al-Izniqi
  translit: Mūsá al-Iznīqī
died: about 838
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Mûsâ İznikî
ids:
  tdv: musa-izniki
sources:
  - work: tdv
    at: musa-izniki
    for:
      - name
review:
  status: model-labelled
