id: abu-ali-qalandar
name:
  ar: أبو علي قلندر
  en: Abu Ali Qalandar
  translit: Abū ʻAlī Qalandar
died: 724
prominence: 2
fields:
  - sufi
  - poet
regions:
  - south-asia
ids:
  tdv: ebu-ali-kalender
sources:
  - work: tdv
    at: ebu-ali-kalender
    for:
      - name
      - died
  - work: fihrist
    at: person_30884736
    for:
      - name
review:
  status: model-labelled
