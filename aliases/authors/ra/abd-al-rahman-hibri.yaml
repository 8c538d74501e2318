id: abd-al-rahman-hibri
name:
  ar: عبد الرحمن حبري
  en: Abd al-Rahman Hibri
  translit: ʻAbd al-Raḥmān Ḥibrī
died: 1069
prominence: 2
fields:
  - historian
ids:
  tdv: hibri-abdurrahman-efendi
sources:
  - work: tdv
    at: hibri-abdurrahman-efendi
    for:
      - name
      - died
review:
  status: model-labelled
