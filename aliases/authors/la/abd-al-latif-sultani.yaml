id: abd-al-latif-sultani
name:
  ar: عبد اللطيف سلطاني
  en: Abd al-Latif Sultani
died: 1404
prominence: 1
regions:
  - maghrib
ids:
  shamela: 2594
sources:
  - work: takmila
    at: "324"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
