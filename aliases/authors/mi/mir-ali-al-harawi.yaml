id: mir-ali-al-harawi
name:
  ar: مير علي الهروي
  en: Mir Ali al-Harawi
died: 951
prominence: 1
fields:
  - poet
regions:
  - khurasan
  - central-asia
ids:
  tdv: ali-herevi-mir
sources:
  - work: tdv
    at: ali-herevi-mir
    for:
      - name
      - died
review:
  status: model-labelled
