id: farrukhi-al-sistani
name:
  ar: فرخي السيستاني
  en: Farrukhi al-Sistani
died: 429
prominence: 2
regions:
  - khurasan
ids:
  tdv: ferruhi-yi-sistani
sources:
  - work: tdv
    at: ferruhi-yi-sistani
    for:
      - name
      - died
review:
  status: model-labelled
