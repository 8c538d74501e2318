id: mansur-fahmi
name:
  ar: منصور فهمي
  en: Mansur Fahmi
  translit: Manṣūr Fahmī
died: 1378
prominence: 1
fields:
  - philosopher
regions:
  - egypt
ids:
  openiti: 1378MansurFahmi
sources:
  - work: openiti
    at: 1378MansurFahmi
    for:
      - name
      - died
review:
  status: model-labelled
